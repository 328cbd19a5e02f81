"""An mdBook preprocessor that makes the site complete in itself.

Each page goes where it is in the project, so links between pages work as they are. A picture is
put into its page. Any other file or folder that a page links to gets a page of its own.
"""

import base64
import json
import mimetypes
import re
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
PROJECT = HERE.parent.parent
FOLDERS_OF_PAGES = ["docs", "docs/course"]

# Code is matched first, so that nothing in it is taken for a link. A link with a colon is a URL.
CODE_OR_LINK = re.compile(r"(`+).*?\1|\]\((?P<target>[^)#:]+)(?=[)#])", re.DOTALL)


def name_of(path):
    return path.relative_to(PROJECT).as_posix()


def chapters_in(items):
    for item in items:
        if "Chapter" in item:
            yield item["Chapter"]
            yield from chapters_in(item["Chapter"]["sub_items"])


def require_every_page(pages):
    for folder in FOLDERS_OF_PAGES:
        for page in (PROJECT / folder).glob("*.md"):
            if page not in pages:
                sys.exit(f"{name_of(page)} is not in the book. Add it to docs/book/SUMMARY.md.")


def relink(page, text, pages, linked):
    """Returns the text with links that work in the site, and adds to `linked` what they need."""

    def replace(match):
        target = match["target"]
        if target is None or target.endswith(".md"):
            return match[0]
        path = (page.parent / target).resolve()
        if not path.exists():
            sys.exit(f"{name_of(page)} links to {target}, which is not there.")
        if path / "README.md" in pages:
            return f"]({target.rstrip('/')}/README.md"
        kind = mimetypes.guess_type(path)[0] or ""
        if kind.startswith("image/"):
            return f"](data:{kind};base64,{base64.b64encode(path.read_bytes()).decode()}"
        linked.add(path)
        return f"]({target.rstrip('/')}.md"

    return CODE_OR_LINK.sub(replace, text)


def listing(file):
    # The fence is longer than any in a doc comment.
    return f"`````{file.suffix[1:]}\n{file.read_text(encoding='utf-8')}\n`````\n"


def page_for(path):
    name = name_of(path)
    text = f"# `{name}`\n\n"
    if path.is_file():
        text += listing(path)
    for file in sorted(path.rglob("*")):
        if file.is_file():
            text += f"## `{name_of(file)}`\n\n{listing(file)}"
    return new_chapter(name, f"{name}.md", text, number=[0, 0])


def appendix(linked):
    paths = sorted(linked)
    text = "# Linked files\n\nThe project's files that these pages link to. They are not printed.\n\n"
    text += "".join(f"- [`{name_of(path)}`]({name_of(path)}.md)\n" for path in paths)
    pages = [page_for(path) for path in paths]
    return new_chapter("Linked files", "linked.md", text, number=[0], sub_items=pages)


def new_chapter(name, path, content, number, sub_items=()):
    chapter = {
        "name": name,
        "path": path,
        "content": content,
        # It is not shown, but its length is the chapter's depth in the sidebar.
        "number": number,
        "sub_items": sub_items,
        "parent_names": [],
        # book.toml keeps this out of the search.
        "source_path": "linked",
    }
    return {"Chapter": chapter}


def main():
    _context, book = json.load(sys.stdin.buffer)
    pages = {(HERE / chapter["path"]).resolve() for chapter in chapters_in(book["items"])}
    linked = set()
    for chapter in chapters_in(book["items"]):
        page = (HERE / chapter["path"]).resolve()
        chapter["path"] = name_of(page)
        chapter["content"] = relink(page, chapter["content"], pages, linked)
    require_every_page(pages)
    book["items"] += ["Separator", appendix(linked)]
    json.dump(book, sys.stdout)


# mdBook first asks whether a kind of output is supported. Exiting with 0 says yes.
if sys.argv[1:2] != ["supports"]:
    main()
