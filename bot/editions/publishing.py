"""Turns a project's files into the live edition, and goes back to an earlier one."""

import asyncio
from collections.abc import AsyncIterator, Sequence, Set
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path

import structlog
from filelock import AsyncFileLock

from bot.editions.checks import check_project
from bot.editions.editing import Editor
from bot.editions.examination import Examination
from bot.editions.gate import RegressionError
from bot.editions.history import History
from bot.editions.holding import without_what_is_held
from bot.editions.images import store_images
from bot.editions.project import Project, digest, fingerprint, model_fingerprint
from bot.editions.training import ensure_model
from bot.editions.vectors import embed_articles, embed_forms, stamps_with_vectors
from bot.editions.withdrawals import without_withdrawn
from bot.knowledge.articles import Article
from bot.knowledge.base import Files, Knowledge
from bot.knowledge.documents import ProjectError
from bot.lib.errors import DeskhandError
from bot.store import editions
from bot.store.audit import record
from bot.store.database import Database
from bot.store.edition_files import StoredFile, changed_since, files_of, latest_stamps, latest_vectors
from bot.store.editions import Draft, EditionRecord
from bot.store.erasures import model_suffix
from bot.store.publishing import Progress, get_progress, set_progress
from bot.understanding.worker import Worker

log = structlog.get_logger()


@dataclass(frozen=True)
class Publisher:
    """Whatever fails here raises DeskhandError, and leaves the live model as it was."""

    db: Database
    worker: Worker
    project: Project
    home: Path

    async def publish(self, *, force: bool = False, actor: int | None = None) -> EditionRecord:
        """Publishes the project's files, unless they are live already. `force` lets a regression through."""
        async with self._alone() as suffix:
            try:
                files = await asyncio.to_thread(self.project.read)
                published = await self._publish_what_can_be(files, suffix, force, actor)
            except RegressionError as error:
                await self.db.write(set_progress, Progress("blocked", str(error), error.scores))
                raise
            except DeskhandError as error:
                await self.db.write(set_progress, Progress("failed", str(error)))
                raise
            await self.db.write(set_progress, Progress("published"))
            self._seen.write_text(await asyncio.to_thread(digest, files))
            return published

    async def publish_edits(self) -> None:
        """Publishes the files if they were edited since this home last did. So a rollback holds until the next
        edit, and a new replica never puts its own copy of the files over the desk's edition."""
        if await self.db.read(editions.live_edition) is None:
            await self.publish()
            return
        try:
            present = await asyncio.to_thread(lambda: digest(self.project.read()))
        except DeskhandError:
            present = ""
        if not self._seen.exists():
            self._seen.write_text(present)
        if self._seen.read_text() != present:
            await self.publish()
        else:
            await self.db.write(set_progress, Progress("published"))

    async def renew(self) -> None:
        """After an upgrade or an erasure, trains the live edition again."""
        async with self._alone() as suffix:
            if live := await self.db.read(editions.live_edition):
                await self._revive(live, suffix, None)

    async def roll_back(
        self, number: int | None = None, actor: int | None = None, *, with_files: bool = False
    ) -> EditionRecord:
        """Makes that edition live, by default the one before the live one."""
        # A publication that is under way would otherwise finish later, and replace the chosen edition.
        async with self._alone() as suffix:
            live = await self._roll_back(number, suffix, actor)
            if with_files:
                await self._take_files_back(live, actor)
            return live

    async def _take_files_back(self, live: EditionRecord, actor: int | None) -> None:
        files = await self.db.read(files_of, live.number)
        try:
            await History(self.db, Editor(self.project, self.home), actor).put_back(files, "file.taken_back")
        except DeskhandError as error:
            raise DeskhandError(
                f"Edition {live.number} is live, but its files are not all back. {error}"
            ) from None
        await self.db.write(set_progress, Progress("published"))
        self._seen.write_text(await asyncio.to_thread(digest, files))

    async def _roll_back(self, number: int | None, suffix: str, actor: int | None) -> EditionRecord:
        known = await self.db.read(editions.list_editions)
        if number:
            wanted = next((each for each in known if each.number == number), None)
        else:
            wanted = await self._before_the_live_one(known)
        if not wanted:
            raise DeskhandError(
                f"There is no {f'edition {number}' if number else 'earlier edition'} to go back to."
            )
        if (revived := await self._revive(wanted, suffix, actor)) == wanted:
            await self.db.write(editions.make_live, revived.number)
        await self.db.write(record, actor, "rolled back", f"edition:{wanted.number}")
        return revived

    async def _before_the_live_one(self, known: Sequence[EditionRecord]) -> EditionRecord | None:
        """An upgrade publishes the same files again, and going back to those would change nothing."""
        if live := await self.db.read(editions.live_edition):
            files = await self.db.read(files_of, live.number)
            for each in known:
                if each.number < live.number and await self.db.read(files_of, each.number) != files:
                    return each
        return None

    @asynccontextmanager
    async def _alone(self) -> AsyncIterator[str]:
        """The server and a command may both notice the same edit. The second then finds nothing to do.

        Yields the suffix for a new model's name, which every erasure changes. The store refuses an edition with an
        outdated suffix, since its files may still hold the erased person's examples.
        """
        async with AsyncFileLock(self.home / "publishing.lock"):
            yield await self.db.read(model_suffix)

    @property
    def _seen(self) -> Path:
        return self.home / "files-published"

    async def _revive(self, edition: EditionRecord, suffix: str, actor: int | None) -> EditionRecord:
        files = await self.db.read(files_of, edition.number)
        if await asyncio.to_thread(fingerprint, files) == edition.fingerprint:
            await ensure_model(self.db, files, edition.model)
            return edition
        return await self._publish(files, suffix, True, actor, published_before=True)

    async def _publish_what_can_be(
        self, files: Files, suffix: str, force: bool, actor: int | None
    ) -> EditionRecord:
        try:
            if not force and (await self.db.read(get_progress)).state == "blocked":
                # The held model is about to be tested again, and other changes need not wait for that.
                await asyncio.to_thread(check_project, files)
                await self._publish_without_what_is_held(files, suffix, actor)
            return await self._publish(files, suffix, force, actor)
        except ProjectError:
            await self._publish_withdrawals(files, suffix, actor)
            raise
        except DeskhandError as error:
            held = error.files if isinstance(error, RegressionError) else frozenset()
            await self._publish_without_what_is_held(files, suffix, actor, held)
            raise

    async def _publish_withdrawals(self, files: Files, suffix: str, actor: int | None) -> None:
        """A mistake in the project blocks every change but the removal of imported articles."""
        if live := await self.db.read(editions.live_edition):
            live_files = await self.db.read(files_of, live.number)
            rest = await asyncio.to_thread(without_withdrawn, live_files, files)
            if len(rest) < len(live_files):
                await self._publish(rest, suffix, True, actor, published_before=True)

    async def _publish_without_what_is_held(
        self, files: Files, suffix: str, actor: int | None, held: Set[str] = frozenset()
    ) -> None:
        if not (live := await self.db.read(editions.live_edition)):
            return
        live_files = await self.db.read(files_of, live.number)
        rest = await asyncio.to_thread(without_what_is_held, live_files, files, held)
        if await asyncio.to_thread(model_fingerprint, rest) + suffix != live.model:
            return
        try:
            await self._publish(rest, suffix, False, actor)
        except RegressionError as error:
            if not error.files <= held:
                await self._publish_without_what_is_held(files, suffix, actor, held | error.files)
        else:
            self._seen.write_text(await asyncio.to_thread(digest, rest))

    async def _publish(
        self, files: Files, suffix: str, force: bool, actor: int | None, *, published_before: bool = False
    ) -> EditionRecord:
        live, stamp = await self.db.read(editions.live_edition), await asyncio.to_thread(fingerprint, files)
        if live and live.fingerprint == stamp:
            return live
        checked = await asyncio.to_thread(check_project, files, published=published_before)
        model = await asyncio.to_thread(model_fingerprint, files) + suffix
        if not published_before and not (live and live.model == model):
            await self.db.write(set_progress, Progress("training"))
        examination = Examination(self.db, self.worker, self.home, files, checked, live, force)
        await examination.train(model)
        if published_before and await self.db.read(editions.live_edition) != live:
            raise DeskhandError("Another edition went live meanwhile, and it stays live.")
        await store_images(self.db, self.project, files)
        stamps, added = await asyncio.to_thread(stamps_with_vectors, files, checked.knowledge), None
        while not added:
            changed = await self._changed_files(files, stamps, checked.knowledge)
            if checked.questions:
                vectors = await self.db.read(latest_vectors) | {each.path: each.vectors for each in changed}
                await examination.ask_questions(vectors)
            draft = Draft(stamp, model, examination.scores, stamps, changed)
            added = await self.db.write(editions.add_edition, draft)
        await self.db.write(record, actor, "published", f"edition:{added.number}")
        return added

    async def _changed_files(
        self, files: Files, stamps: dict[str, str], knowledge: Knowledge
    ) -> list[StoredFile]:
        changed = changed_since(await self.db.read(latest_stamps), stamps)
        articles = [each for each in knowledge.articles.values() if each.document.file in changed]
        forms = [each for each in knowledge.all_forms.values() if each.document.file in changed]
        vectors = await self._encode(knowledge, articles) | await embed_forms(self.worker, forms)
        return [StoredFile(file, stamps[file], files[file], vectors.get(file, b"")) for file in changed]

    async def _encode(self, knowledge: Knowledge, articles: Sequence[Article]) -> dict[str, bytes]:
        vectors: dict[str, bytes] = {}
        before = await self.db.read(get_progress)
        try:
            async for some in embed_articles(self.worker, knowledge, articles):
                vectors |= some
                log.info("reading articles", done=len(vectors), of=len(articles))
                counts = {"done": len(vectors), "total": len(articles)}
                await self.db.write(set_progress, Progress("encoding", scores=counts))
        finally:
            await self.db.write(set_progress, before)
        return vectors
