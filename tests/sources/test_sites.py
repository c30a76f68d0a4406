import asyncio
import gzip
import subprocess
import sys
import time

import pytest
from aiohttp import web

from bot.editions.project import write_files
from bot.knowledge.markdown import to_html
from bot.lib import connections
from bot.lib.errors import DeskhandError
from bot.sources.addresses import checked_web_address
from bot.sources.readers.web import crawler
from tests.support.site import serving

MKDOCS = {
    "mkdocs.yml": "site_name: Larch Help\ncopyright: Small print\ntheme: {name: material, font: false}\n"
    "markdown_extensions: [admonition, tables, pymdownx.superfences, {toc: {permalink: true}},\n"
    "  {pymdownx.highlight: {linenums: true, pygments_lang_class: true}}, {pymdownx.tabbed: {alternate_style: true}}]",
    "docs/index.md": "# Welcome\nStart with [the VPN](network/vpn.md#set-it-up).",
    "docs/network/vpn.md": '# VPN\n!!! warning "First"\n    Save.\n\n## Set it - up\n=== "Mac"\n    ```sh\n'
    '    vpn up\n    ```\n\n=== "Linux"\n    | Key | Value |\n    |---|---|\n    | port | 443 |\n',
}
SPHINX = {
    "conf.py": 'project = "Larch Cluster"\ncopyright = "Small print"',
    "index.rst": "Cluster\n=======\n\nSee :ref:`limits`.\n\n.. toctree::\n\n   jobs\n",
    "jobs.rst": "Jobs\n====\n\n.. note:: Be brief.\n\n.. _limits:\n\nCPU/GPU limits\n--------------\n\n"
    ".. code-block:: bash\n   :linenos:\n\n   sbatch job.sh\n\n.. image:: rack.svg\n   :alt: Rack\n",
    "rack.svg": '<svg xmlns="http://www.w3.org/2000/svg"/>',
}
JOBS = "> **Note**\n>\n> Be brief.\n\n## CPU/GPU limits{}\n\n```bash\nsbatch job.sh\n```\n\n![Rack]("


def build(folder, files, command):
    write_files(folder, files)
    subprocess.run([sys.executable, "-m", *command.split()], cwd=folder, check=True, capture_output=True)
    return folder / "site"


@pytest.fixture(scope="module")
def mkdocs(tmp_path_factory):
    return build(tmp_path_factory.mktemp("mkdocs"), MKDOCS, "mkdocs build")


@pytest.fixture(scope="module")
def sphinx(tmp_path_factory):
    return build(tmp_path_factory.mktemp("sphinx"), SPHINX, "sphinx -b html . site")


@pytest.fixture
async def site():
    async with serving("127.0.0.1") as site:
        yield site


def html(text):
    async def answer(request):
        tag = f'"{hash(text)}"'
        if request.headers.get("If-None-Match") == tag:
            return web.Response(status=304)
        return web.Response(text=text, content_type="text/html", headers={"ETag": tag})

    return answer


def page(title, *links, text=""):
    anchors = "".join(f'<a href="{link}">more</a>' for link in links)
    return html(
        f"<title>{title} | Larch</title><nav>{anchors}</nav><main><p>{text or title} steps</p></main>"
    )


def redirect(to):
    async def answer(_request):
        raise web.HTTPFound(to)

    return answer


def publish(site, folder, under):
    for path in folder.rglob("*.html"):
        address = f"{under}/{path.relative_to(folder)}"
        site.pages[address] = site.pages[address.removesuffix("index.html")] = html(path.read_text())


async def sync(desk, site, path="/"):
    site.visits.clear()
    return await asyncio.to_thread(desk.sync, site.url(path))


async def test_an_mkdocs_site(desk, site, mkdocs):
    publish(site, mkdocs, "/help")
    site.pages["/help"] = redirect("/help/")

    await sync(desk, site, "/help")

    assert desk.articles.keys() == {"index", "vpn"}
    vpn = desk.articles["vpn"]
    assert (vpn.about.title, vpn.about.section) == ("VPN", "Network")
    assert vpn.about.url == vpn.about.source == site.url("/help/network/vpn/")
    assert vpn.body == (
        "> **First**\n>\n> Save.\n\n## Set it - up\n\n### Mac {#__tabbed_1_1}\n\n```sh\nvpn up\n```\n\n"
        "### Linux {#__tabbed_1_2}\n\n| Key | Value |\n| --- | --- |\n| port | 443 |"
    )


async def test_a_sphinx_site_keeps_the_ids_of_its_headings(desk, site, sphinx):
    publish(site, sphinx, "")

    await sync(desk, site, "/index.html")

    assert desk.articles.keys() == {"index", "jobs"}
    assert desk.articles["jobs"].body == JOBS.format(" {#cpu-gpu-limits}") + site.url("/_images/rack.svg)")


def test_a_folder_of_built_html(desk, sphinx):
    articles = desk.read({}, str(sphinx))

    assert articles.keys() == {"index", "jobs"}
    assert articles["index"].body.startswith("See [CPU/GPU limits](/help/jobs#cpu-gpu-limits).")
    assert "/help/images/" in articles["jobs"].body
    assert 'id="cpu-gpu-limits"' in to_html(articles["jobs"].body)


def test_a_help_page_named_search_is_imported(desk):
    page = "<main><h1>Search for a message</h1><p>Press Ctrl+F and type a word.</p></main>"

    articles = desk.read({"site/search.html": page}, "site")

    assert articles["search"].body == "Press Ctrl+F and type a word."


async def test_it_keeps_to_the_site_and_obeys_robots(desk, site):
    async with serving("127.0.0.1") as other:
        links = [
            "a?utm_source=x#top",
            "/news",
            "closed/b",
            "moved",
            "away",
            "sso",
            "unlisted",
            other.url("/it/c"),
        ]
        site.pages = {
            "/robots.txt": "User-agent: *\nDisallow: /it/closed/",
            "/it/": page("Home", *links),
            "/it/a": page("A", "index.html", "%2e%2e/news"),
            "/it/moved": redirect("/it/closed/b"),
            "/it/away": redirect(other.url("/it/c")),
            "/it/sso": html("<title>Larch ID</title><form>Name <input> <input type=password></form>"),
            "/it/unlisted": html('<meta name="robots" content="noindex"><h1>Unlisted</h1>Text'),
        }

        result = await sync(desk, site, "/it/")

    assert desk.articles.keys() == {"index", "a"}
    assert not other.visits
    assert not [visit for visit in site.visits if "closed" in visit.path or "news" in visit.path]
    assert "it is a sign-in or error page" in [each.reason for each in result.rejected]


async def test_it_asks_conditionally_and_keeps_a_page_that_is_failing(desk, site):
    site.pages = {"/": page("Home", "a", "b"), "/a": page("A", "c"), "/b": page("B"), "/c": page("C")}
    await sync(desk, site)
    site.pages |= {"/a": 503, "/b": 404, "/c": page("C", "new.html", text="New"), "/new.html": 500}

    result = await sync(desk, site)

    assert all("If-None-Match" in visit.headers for visit in site.visits if "." not in visit.path)
    assert (result.changed, result.removed, result.unchanged) == (1, 1, 2)
    assert desk.articles.keys() == {"index", "a", "c"}


@pytest.mark.parametrize(
    "trouble",
    [
        {"/": 500},
        {"/robots.txt": 503},
        {"/robots.txt": "User-agent: Deskhand\nDisallow: /"},
        {"/": page("Down")},
        {f"/{name}": html("<h1>Access denied</h1>") for name in ("", *"abc")},
    ],
)
async def test_a_site_in_trouble_changes_nothing(desk, site, trouble):
    site.pages = {"/": page("Home", *"abc")} | {f"/{name}": page(name) for name in "abc"}
    await sync(desk, site)
    before = desk.project.read()
    site.pages |= trouble

    assert (await sync(desk, site)).failure
    assert desk.project.read() == before


@pytest.mark.parametrize(
    "closed",
    [
        401,
        403,
        redirect("/login"),
        redirect("http://127.0.0.1:9/sso"),
        html('<meta name="robots" content="noindex"><h1>A</h1>Text'),
    ],
)
async def test_pages_that_are_closed_go_however_many(desk, site, closed):
    site.pages = {"/": page("Home", *"abc"), "/a": page("A", "d")} | {f"/{n}": page(n) for n in "bcd"}
    site.pages["/login"] = html("<title>Larch ID</title><form>Name <input> <input type=password></form>")
    await sync(desk, site)
    site.pages |= {f"/{name}": closed for name in "abcd"}

    assert not (await sync(desk, site)).failure
    assert desk.articles.keys() == {"index"}


async def test_a_firewall_that_refuses_most_pages_changes_nothing(desk, site):
    names = [f"page{number}" for number in range(30)]
    site.pages = {"/": page("Home", *names)} | {f"/{name}": page(name) for name in names}
    await sync(desk, site)
    before = desk.project.read()
    site.pages |= {f"/{name}": 403 for name in names[3:]}

    assert (await sync(desk, site)).shrank
    assert desk.project.read() == before


@pytest.mark.parametrize("paths", [("/help/wifi/", "/help/"), ("/help/", "/help/wifi/")])
async def test_a_site_and_a_part_of_it_share_its_pages(desk, site, paths):
    site.pages = {"/help/": page("Home", "wifi/", *"abc"), "/help/wifi/": page("Wi-Fi", "mac")}
    site.pages |= {f"/help/{name}": page(name) for name in ("a", "b", "c", "wifi/mac")}

    for path in paths * 2:
        assert not (await sync(desk, site, path)).shrank

    assert sorted(each.about.title for each in desk.articles.values()) == [
        "Home",
        "Wi-Fi",
        *"abc",
        "wifi/mac",
    ]


async def test_a_part_of_a_site_that_leads_to_the_front_page_changes_nothing(desk, site):
    site.pages = {"/it/": page("IT"), "/": page("Larch", "sport"), "/sport": page("Sport")}
    await sync(desk, site, "/it/")
    site.pages["/it/"] = redirect("/")

    assert "redirects to" in (await sync(desk, site, "/it/")).failure
    assert [each.about.title for each in desk.articles.values()] == ["IT"]

    site.pages |= {"/it/": redirect("/digital/"), "/digital/": page("IT", text="Moved")}
    assert (await sync(desk, site, "/it/")).changed == 1


async def test_a_page_that_is_damaged_or_loops_keeps_its_article(desk, site):
    async def damaged(_request):
        return web.Response(body=b"%PDF-1.4 cut", content_type="application/pdf")

    site.pages = {"/": page("Home", "a", "b"), "/a": page("A"), "/b": page("B")}
    await sync(desk, site)
    site.pages |= {"/a": damaged, "/b": redirect("/b")}

    assert len((await sync(desk, site)).rejected) == 2
    assert desk.articles.keys() == {"index", "a", "b"}


async def test_robots_that_redirects_to_another_host_is_obeyed(desk, site):
    async with serving("127.0.0.1") as other:
        other.pages = {"/rules.txt": "User-agent: *\nDisallow: /b"}
        site.pages = {"/robots.txt": redirect(other.url("/rules.txt")), "/": page("Home", "a", "b")}
        site.pages |= {"/a": page("A"), "/b": page("B")}

        await sync(desk, site)
        assert desk.articles.keys() == {"index", "a"}

        other.pages["/rules.txt"] = 503
        assert "503" in (await sync(desk, site)).failure


async def test_robots_may_name_a_sitemap_badly_or_by_its_path(desk, site):
    site.pages = {
        "/robots.txt": "Sitemap: http://127.0.0.1:port/map.xml\nSitemap: /map.xml",
        "/map.xml": f"<urlset><url><loc>{site.url('/a')}</loc></url></urlset>",
        "/": page("Home"),
        "/a": page("A"),
    }

    await sync(desk, site)

    assert desk.articles.keys() == {"index", "a"}


def test_a_sign_in_page_that_asks_for_the_name_first_is_no_article(desk):
    text = "<h1>Sign in</h1><p>" + "Use your college account, and keep to the rules of use. " * 6

    articles = desk.read({"kb/door.html": text + "<form><input name=username></form>", "kb/guide.html": text})

    assert articles.keys() == {"guide"}


async def test_a_sitemap_gives_just_the_pages_that_it_lists(desk, site):
    def sitemap(root, kind, *paths):
        entries = "".join(f"<{kind}><loc>{site.url(path)}</loc></{kind}>" for path in paths)
        return f'<{root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">{entries}</{root}>'

    async def packed(_request):
        return web.Response(body=gzip.compress(sitemap("urlset", "url", "/kb?id=7", "/a").encode()))

    site.pages = {"/map.xml": sitemap("sitemapindex", "sitemap", "/1.xml.gz"), "/1.xml.gz": packed}
    site.pages |= {"/kb": page("Lost card", "b"), "/a": page("A"), "/b": page("B")}

    await sync(desk, site, "/map.xml")

    assert desk.articles.keys() == {"lost-card", "a"}


async def test_what_every_page_repeats_is_dropped_where_the_content_is_not_marked(desk, site):
    frame = "<div class=x1>Study at Larch: <a href=a>A</a> <a href=b>B</a></div>"
    frame += "<h1>{0}</h1>About {0}.<div>© Larch University</div>"
    site.pages = {f"/{name}": html(frame.format(name or "home")) for name in ("", "a", "b")}

    await sync(desk, site)

    assert desk.articles["a"].body == "About a."


async def test_it_keeps_the_sites_pace_and_stops_at_the_limit(desk, site, monkeypatch):
    times = []

    async def endless(request):
        times.append(time.monotonic())
        return await page("More", f"?n={len(times)}")(request)

    site.pages = {"/robots.txt": "User-agent: *\nCrawl-delay: 0.1", "/": endless}
    monkeypatch.setattr(crawler, "MAX_PAGES", 3)
    began = time.monotonic()

    assert "more than 3 pages" in (await sync(desk, site)).failure
    assert times[-1] - began >= 0.1 * len(times)


async def test_a_name_that_leads_to_a_link_local_address_is_never_contacted(desk, site, monkeypatch):
    monkeypatch.setattr(connections, "is_link_local", lambda _address: True)

    result = await asyncio.to_thread(desk.sync, site.url("/", host="localhost"))

    assert "link-local" in result.failure
    assert not site.visits


def test_a_port_that_cannot_be_is_refused_with_the_reason():
    with pytest.raises(DeskhandError, match="port"):
        checked_web_address("http://127.0.0.1:99999/")
