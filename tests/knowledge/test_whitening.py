import numpy as np
import pytest

from bot.knowledge.search.rows import Rows
from bot.knowledge.search.whitening import Whitening

CLUSTER, QUOTAS, GPUS, *OTHER_SUBJECTS = np.eye(384, dtype=np.float32)[:60]


def unit(vector):
    return vector / np.linalg.norm(vector)


def test_what_every_page_shares_counts_for_less_than_what_one_has():
    overview, quotas = CLUSTER, unit(CLUSTER + 3 * QUOTAS)
    pages = Rows([[each] for each in (overview, quotas, *(unit(CLUSTER + each) for each in OTHER_SUBJECTS))])
    question = unit(2 * CLUSTER + QUOTAS)

    to_overview, to_quotas = Whitening(pages).nearest(question, [0, 1])

    assert question @ overview > question @ quotas
    assert to_quotas > to_overview


@pytest.mark.parametrize("passages", [1, 2, 9000])
def test_a_passage_is_found_by_its_own_vector_on_a_site_of_any_size(passages):
    vectors = np.array(list(map(unit, np.random.default_rng(0).normal(size=(passages, 384)))), np.float32)

    assert Whitening(Rows([vectors])).nearest(vectors[-1], [0]) == [pytest.approx(1, abs=1e-3)]


def test_without_a_vector_no_article_is_nearer_than_another():
    assert Whitening(Rows([[CLUSTER], [GPUS]])).nearest(None, [0, 1]) == [0, 0]
