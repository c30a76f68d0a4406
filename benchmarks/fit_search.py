"""Fits the weights of bot/knowledge/search/weights.py: `python -m benchmarks.fit_search DIR...`.

Each DIR holds knowledge bases, and the starter is one more. It prints how each does with weights that were fitted
on the others, and then the weights fitted on all.
"""

import argparse
import asyncio
import json
import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.knowledge_bases import STARTER_QUESTIONS, Case, folders_in, import_into, read_cases
from benchmarks.regression import Choice, fit_choices, yes_or_no
from bot.editions.project import Project, starter_files
from bot.editions.training import train_model
from bot.editions.vectors import build_index
from bot.knowledge.base import read_knowledge
from bot.knowledge.search import scoring, weights
from bot.knowledge.search.context import context_signals
from bot.knowledge.search.findings import SURE, Findings, Hit, Signals
from bot.knowledge.search.index import SearchIndex
from bot.knowledge.search.weights import Model
from bot.understanding.search import Question, in_context, query_for, with_a_large_vector
from bot.understanding.worker import Worker

# Small desks are cut from each knowledge base, as the chance must hold for those too.
_SMALL_SIZES = (4, 10, 25, 25)
_QUESTIONS_A_SMALL_DESK = 24
# These are decisions, and are not fitted. A real emergency is recognised before any search.
_PRIORS = {
    "same question": 20,
    "general": 0.8,
    "unnamed device": -3,
    "emergency": -4,
    "news": -3,
    "contents": -3,
    "emergency heard": 7,
    "opening, by the title": 8,
    # The sets have few questions that are far from every article, so a fit would trust a lead among those too much.
    "far off": -8.6,
    "words": 1.2,
}


@dataclass(frozen=True)
class Trial:
    """A question's `findings` when reranked, and at the `first_pass`."""

    case: Case
    findings: Findings
    first_pass: Findings
    weight: float = 1.0
    is_on_a_small_desk: bool = False

    @property
    def unreranked(self) -> "Trial":
        return replace(self, findings=self.first_pass)

    def is_right(self, hit: Hit) -> bool:
        return (hit.article.about.source or hit.article.id) in self.case.sources


@dataclass(frozen=True)
class Sample:
    trials: list[Trial]
    contexts: list[tuple[Signals, bool]]


async def try_case(worker: Worker, index: SearchIndex, case: Case) -> Trial:
    question = (
        await following(worker, index, case, case.before) if case.before else Question(case.text, case.asker)
    )
    query = query_for(question, await worker.parse(case.text), index)
    if case.before:
        query = await in_context(worker, query, question)
    return Trial(case, index.search(await with_a_large_vector(worker, query)), index.search(query))


async def following(worker: Worker, index: SearchIndex, case: Case, earlier: str) -> Question:
    answered = index.search(query_for(Question(earlier, case.asker), await worker.parse(earlier), index))
    return Question(case.text, case.asker, earlier, answered.hits[0].article.id)


async def sample(worker: Worker, index: SearchIndex, cases: Sequence[Case]) -> Sample:
    chance, weight = random.Random(0), (150 / len(cases)) ** 0.5
    trials = [replace(await try_case(worker, index, case), weight=weight) for case in cases]
    for size in _SMALL_SIZES:
        small, asked = _small_desk(index, cases, size, chance)
        for case in asked:
            trials.append(replace(await try_case(worker, small, case), weight=0.4, is_on_a_small_desk=True))
    contexts, covered = [], [case for case in cases if case.sources and not case.before]
    for case in cases:
        others = [each for each in covered if set(each.sources).isdisjoint(case.sources)]
        question = await following(worker, index, case, case.before or chance.choice(others).text)
        query = query_for(question, await worker.parse(case.text), index)
        contexts.append((context_signals(query, index.search(query), index), bool(case.before)))
    return Sample(trials, contexts)


def _small_desk(
    index: SearchIndex, cases: Sequence[Case], size: int, chance: random.Random
) -> tuple[SearchIndex, list[Case]]:
    """Half of its questions are ones that it answers, where there are so many."""
    wanted = {source for case in cases for source in case.sources}
    entries = {each.article.about.source or name: each for name, each in index.entries.items()}
    kept = chance.sample(sorted(wanted & entries.keys()), size)
    asked = [replace(each, sources=tuple(set(each.sources) & set(kept))) for each in cases if not each.before]
    chance.shuffle(asked)
    covered = [each for each in asked if each.sources][: _QUESTIONS_A_SMALL_DESK // 2]
    uncovered = [each for each in asked if not each.sources][: max(len(covered), 6)]
    return SearchIndex([entries[source] for source in kept], index.knowledge), covered + uncovered


def fit(trials: Sequence[Trial], like: Model) -> Model:
    whole = [each for each in trials if not each.is_on_a_small_desk]
    articles = [
        Choice(
            [hit.signals for hit in each.findings.hits],
            list(map(each.is_right, each.findings.hits)),
            each.weight,
        )
        for each in whole
    ]
    model = like._replace(
        article=fit_choices(articles, _priors(like.article), 2),
        passage=fit_choices(
            [choice for each in whole for choice in _passages(each)], _priors(like.passage), 1
        ),
    )
    judged = [(each, _rescored(each, model)) for each in trials if each.findings.hits]
    outcomes = [yes_or_no(found.signals, each.is_right(found.hits[0]), each.weight) for each, found in judged]
    return model._replace(chance=fit_choices(outcomes, _priors(like.chance), 1))


def fit_both(trials: Sequence[Trial]) -> tuple[Model, Model]:
    return fit([each.unreranked for each in trials], weights.FIRST_PASS), fit(trials, weights.RERANKED)


def _priors(names: Iterable[str]) -> dict[str, float]:
    return {name: _PRIORS.get(name, 0) for name in names}


def _passages(trial: Trial) -> Iterator[Choice]:
    for hit in filter(trial.is_right, trial.findings.hits[:2]):
        right = [trial.case.is_answered_in(hit.entry.passages[each.number].text) for each in hit.matches]
        yield Choice([each.signals for each in hit.matches], right, trial.weight)


def _rescored(trial: Trial, model: Model) -> Findings:
    hits = [
        scoring.hit(
            hit.entry, hit.signals, [scoring.match(m.number, m.signals, model) for m in hit.matches], model
        )
        for hit in trial.findings.hits
    ]
    return scoring.judged(trial.findings, hits, model)


def report(name: str, trials: Sequence[Trial], first_pass: Model, second_pass: Model) -> None:
    rows = []
    for trial in trials:
        found = _rescored(trial.unreranked, first_pass)
        if in_doubt := found.is_worth_reranking:
            found = _rescored(trial, second_pass)
        rows.append((bool(trial.case.sources), trial.is_right(found.hits[0]), found.chance >= SURE, in_doubt))
    covered, right, sure, in_doubt = np.array(rows).T
    print(
        f"{name:16} first right {right[covered].mean():4.0%}, sure and right {(sure & right)[covered].mean():4.0%}, "
        f"sure and wrong {(sure & ~right).mean():5.1%}, uncovered and not sure {(~sure)[~covered].mean():4.0%}, "
        f"reranked {in_doubt.mean():4.0%}"
    )


def fit_and_print(samples: dict[str, Sample]) -> None:
    for name, own in samples.items():
        others = [trial for each in samples.values() if each is not own for trial in each.trials]
        fitted = fit_both(others)
        report(name, [each for each in own.trials if not each.is_on_a_small_desk], *fitted)
        report("  small desks", [each for each in own.trials if each.is_on_a_small_desk], *fitted)
    trials = [trial for each in samples.values() for trial in each.trials]
    for name, model in zip(("FIRST_PASS", "RERANKED"), fit_both(trials), strict=True):
        print(f"{name} = Model({', '.join(f'{k}={json.dumps(v)}' for k, v in model._asdict().items())})")
    # In a chat, a follow-up is about as likely as a new question, which is not so in these sets.
    contexts = [yes_or_no(*pair, 3 if pair[1] else 1) for each in samples.values() for pair in each.contexts]
    print(f"FOLLOWS_ON = {json.dumps(fit_choices(contexts, _priors(weights.FOLLOWS_ON), 2))}")


async def sample_all(worker: Worker, folders: Sequence[Path], scratch: Path) -> dict[str, Sample]:
    sets = {"starter": (starter_files(), STARTER_QUESTIONS / "tuning.jsonl")}
    for folder in folders:
        import_into(scratch / folder.name, folder)
        sets[folder.name] = Project(scratch / folder.name).read(), folder / "questions.jsonl"
    return {
        name: await sample(
            worker, await build_index(worker, read_knowledge(files, starter_files())), read_cases(file)
        )
        for name, (files, file) in sets.items()
    }


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="+", type=Path, metavar="DIR")
    folders = folders_in(parser.parse_args().folders)
    with TemporaryDirectory() as scratch:
        model = Path(scratch, "model.tar.gz")
        model.write_bytes(await train_model(starter_files()))
        async with Worker(timeout=300) as worker:
            await worker.load(model)
            fit_and_print(await sample_all(worker, folders, Path(scratch)))


if __name__ == "__main__":
    asyncio.run(main())
