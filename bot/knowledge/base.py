"""All that the bot knows apart from its model, read from a project's files."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from actions.catalogue import Catalogue
from actions.defined import DefinedAction
from bot.knowledge.articles import Article, is_article, read_article
from bot.knowledge.documents import Mistake, Mistakes, Model, ProjectError, YamlDocument, suggest
from bot.knowledge.emergencies import DistressExamples, Emergency, EmergencyExamples
from bot.knowledge.forms import Form, is_form, mistakes_in_form, read_form
from bot.knowledge.language import Additions, built_in_files
from bot.knowledge.phrases import Phrases, plain_words
from bot.knowledge.profile import Profile
from bot.knowledge.responses import DOMAIN, Variation, read_responses
from bot.knowledge.routing import ROUTING, Routing
from bot.knowledge.saved_replies import SavedRepliesFile, SavedReply
from bot.knowledge.suggestions import SUGGESTIONS, suggestions_for
from bot.knowledge.targets import TARGETS, Targets, TargetsFile
from bot.knowledge.teams import TEAMS, Team, TeamsFile, mistakes_in_teams
from bot.knowledge.topics import (
    CategoriesFile,
    Category,
    Service,
    ServicesFile,
    Signpost,
    SignpostsFile,
    SourcesFile,
)
from bot.knowledge.wording import Wording, mistakes, own_texts, read_texts

Files = Mapping[str, str]
"""Text by path within a project, such as "data/desk.yml"."""

DESK = "data/desk.yml"
CATEGORIES = "data/categories.yml"
# A top-level key such as `actions` or `services` means something else in these.
FOLDERS_WITH_OWN_KEYS = ("data/wording/", "data/recipes/", "data/actions/", "data/acts/")


@dataclass(frozen=True)
class Knowledge:
    profile: Profile
    wording: Wording
    phrases: Phrases
    emergencies: EmergencyExamples
    distress: DistressExamples
    categories: Mapping[str, Category]
    services: Mapping[str, Service]
    signposts: Mapping[str, Signpost]
    responses: Mapping[str, tuple[Variation, ...]]
    articles: Mapping[str, Article]
    actions: Mapping[str, DefinedAction]
    catalogue: Catalogue
    saved_replies: tuple[SavedReply, ...]
    routing: Routing
    teams: Mapping[str, Team]
    targets: Targets
    all_forms: Mapping[str, Form]

    @cached_property
    def forms(self) -> Mapping[str, Form]:
        """The forms in use. Sample forms are dropped once the sample articles have been replaced."""
        return {
            key: form
            for key, form in self.all_forms.items()
            if not form.about.sample
            or (self.articles.keys() >= set(form.about.articles) and not self.has_imported_articles)
        }

    def form_offered_by(self, article_id: str) -> Form | None:
        return next((form for form in self.forms.values() if article_id in form.about.articles), None)

    @cached_property
    def flags_in(self) -> Mapping[str, set[Emergency]]:
        """The emergencies that can arise in each category."""
        flags = {category: {flag} for category, flag in self.emergencies.categories.items()}
        for article in self.articles.values():
            if article.about.flag:
                flags.setdefault(article.about.category, set()).add(article.about.flag)
        return flags

    @cached_property
    def service_names(self) -> list[tuple[str, str, str]]:
        """Each service's key with each of its names, as it is written and as plain words followed by a space."""
        return [
            (key, name, f"{plain_words(name)} ")
            for key, service in self.services.items()
            for name in (*service.aliases, service.name)
        ]

    @cached_property
    def has_imported_articles(self) -> bool:
        return any(article.about.source for article in self.articles.values())

    def team_for(self, category: str | None) -> str | None:
        return next((key for key, team in self.teams.items() if category in team.categories), None)

    def team_name(self, key: str | None) -> str:
        """A team that has been removed keeps its key as its name."""
        team = self.teams.get(key or "")
        return team.name if team else key or self.wording.say("desk.no_team")

    def category_of(self, reason: str) -> str | None:
        """The desk's category for tickets that are flagged for this emergency, if it has one."""
        named = (category for category, flag in self.emergencies.categories.items() if flag == reason)
        return next((category for category in named if category in self.categories), None)


def yaml_documents(files: Files, folder: str = "data/") -> list[YamlDocument]:
    chosen = (file for file in files if file.startswith(folder) and file.lower().endswith((".yml", ".yaml")))
    return [YamlDocument(file, files[file]) for file in chosen]


def rasa_documents(files: Files) -> list[YamlDocument]:
    """The files in which a Rasa project may keep responses, stories and the like."""
    in_data = (each for each in yaml_documents(files) if not each.file.startswith(FOLDERS_WITH_OWN_KEYS))
    return [*yaml_documents(files, DOMAIN), *in_data]


def read_knowledge(files: Files, packaged: Files, *, published: bool = False) -> Knowledge:
    """Raises one ProjectError with every mistake found. The built-in language always applies, and a project
    without a desk.yml gets that of the `packaged` starter.

    An edition that is already `published` may hold wording that this release no longer uses, and still opens.
    """
    reader = _Reader(files, packaged)
    profile = reader.required(DESK, Profile)
    actions = {action.name: action for action in reader.all_in("data/actions/", DefinedAction)}
    sources = reader.optional("data/recipes/sources.yml", SourcesFile).sources
    articles = reader.articles()
    knowledge = Knowledge(
        profile=profile,
        wording=reader.wording(profile, articles, strict=not published),
        phrases=reader.language("data/phrases.yml", Phrases),
        emergencies=reader.language("data/emergencies.yml", EmergencyExamples),
        distress=reader.language("data/distress.yml", DistressExamples),
        categories=reader.optional(CATEGORIES, CategoriesFile).categories,
        services=reader.optional("data/services.yml", ServicesFile).services,
        signposts=reader.optional("data/signposts.yml", SignpostsFile).signposts,
        responses=read_responses(rasa_documents(files)),
        articles=articles,
        actions=actions,
        catalogue=Catalogue(sources).including(*(each for each in actions.values() if each.phrases)),
        saved_replies=reader.optional("data/saved_replies.yml", SavedRepliesFile).saved_replies,
        routing=reader.optional(ROUTING, Routing),
        teams=reader.optional(TEAMS, TeamsFile).teams,
        targets=reader.optional(TARGETS, TargetsFile).targets,
        all_forms=reader.forms(),
    )
    # One broken file would make every reference to it look wrong too.
    if problems := reader.problems or list(_dangling_names(knowledge, files)):
        raise ProjectError(*problems)
    return knowledge


class _Reader:
    """Notes a mistake and carries on with a stand-in, so that one check finds them all."""

    def __init__(self, files: Files, packaged: Files) -> None:
        self._files = files
        self._packaged = packaged
        self.problems = Mistakes()

    def optional(self, file: str, model: type[Model]) -> Model:
        with self.problems:
            return YamlDocument(file, self._files.get(file, "")).read(model)
        return model()

    def required(self, file: str, model: type[Model]) -> Model:
        if file in self._files:
            with self.problems:
                return YamlDocument(file, self._files[file]).read(model)
        return YamlDocument(file, self._packaged[file]).read(model)

    def language(self, file: str, model: type[Model]) -> Model:
        with self.problems:
            return Additions(file, self._files.get(file, "")).read(model)
        return Additions(file, "").read(model)

    def all_in(self, folder: str, model: type[Model]) -> list[Model]:
        found = []
        for document in yaml_documents(self._files, folder):
            with self.problems:
                found.append(document.read(model))
        return found

    def wording(self, profile: Profile, articles: Mapping[str, Article], *, strict: bool) -> Wording:
        texts: dict[str, str] = {}
        for document in yaml_documents(built_in_files(), "data/wording/"):
            texts |= read_texts(document)
        built_in = Wording(dict(texts), profile.placeholders())
        texts[SUGGESTIONS] = suggestions_for(articles, texts[SUGGESTIONS])
        for document in yaml_documents(self._files, "data/wording/"):
            with self.problems:
                self.problems += mistakes(document, built_in) if strict else ()
                texts |= own_texts(document)
        return Wording(texts, built_in.common)

    def articles(self) -> dict[str, Article]:
        articles: dict[str, Article] = {}
        for file in sorted(filter(is_article, self._files)):
            with self.problems:
                article = read_article(file, self._files[file])
                if (first := articles.setdefault(article.id, article)) is not article:
                    raise ProjectError(
                        Mistake(file, 1, f"{first.document.file} has the same name. Rename one.")
                    )
        return articles

    def forms(self) -> dict[str, Form]:
        forms: dict[str, Form] = {}
        for document in filter(is_form, yaml_documents(self._files)):
            with self.problems:
                form = read_form(document)
                if (first := forms.setdefault(form.id, form)) is not form:
                    raise ProjectError(
                        document.problem((), f"{first.document.file} has the same name. Rename one.")
                    )
        return forms


def _dangling_names(knowledge: Knowledge, files: Files) -> Iterator[Mistake]:
    lists: dict[str, tuple[str, Mapping[str, object]]] = {
        "category": (CATEGORIES, knowledge.categories),
        "service": ("data/services.yml", knowledge.services),
        "platform": ("data/phrases.yml", knowledge.phrases.platforms),
    }
    uses: list[tuple[YamlDocument, tuple[str, ...], str | None]] = []
    for article in knowledge.articles.values():
        about = article.about
        uses += [
            (article.document, ("category",), about.category),
            (article.document, ("service",), about.service),
        ]
        uses += [(article.document, ("platform",), platform) for platform in about.platform]
    services = YamlDocument("data/services.yml", files.get("data/services.yml", ""))
    uses += [
        (services, ("services", key, "category"), each.category) for key, each in knowledge.services.items()
    ]
    routing = YamlDocument(ROUTING, files.get(ROUTING, ""))
    for key in sorted(knowledge.routing.by_category.keys() - knowledge.categories.keys()):
        message = f"category `{key}` is not in {CATEGORIES}. {suggest(key, knowledge.categories)}"
        yield routing.problem(("by_category", key), message)
    for key in sorted(knowledge.routing.by_team.keys() - knowledge.teams.keys()):
        yield routing.problem(
            ("by_team", key), f"team `{key}` is not in {TEAMS}. {suggest(key, knowledge.teams)}"
        )
    teams = YamlDocument(TEAMS, files.get(TEAMS, ""))
    yield from mistakes_in_teams(teams, knowledge.teams, knowledge.categories)
    for form in knowledge.all_forms.values():
        yield from mistakes_in_form(form, knowledge.teams, knowledge.actions)
    for document, path, name in uses:
        file, known = lists[path[-1]]
        if name and name not in known:
            yield document.problem(
                path,
                f"{path[-1]} `{name}` is not in {file}. Add it there if it is new. {suggest(name, known)}",
            )
