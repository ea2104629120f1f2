//! What the HTML standard says of its elements.

use crate::format::saves::Element;

/// All of HTML's elements but those of [`AMBIGUOUS`], with the obsolete ones that old pages have.
const ELEMENTS: &str = "a abbr address area article aside audio b base bdi bdo big blockquote body br \
    button canvas caption center cite code col colgroup datalist dd del details dfn dialog div dl dt em \
    embed fieldset figcaption figure font footer form frameset h1 h2 h3 h4 h5 h6 head header hgroup hr \
    html i iframe img input ins kbd label legend li link main mark menu meta meter nav noscript ol \
    optgroup option p picture pre progress rp rt ruby samp script search section select small source span \
    strong style sub summary sup table tbody td textarea tfoot th thead time title tr track tt u ul var \
    video wbr";
/// HTML elements that are as likely to be the root of some XML.
const AMBIGUOUS: &str = "data map math object output q s slot svg template";
/// HTML elements whose names XML seldom uses.
const TYPICAL: &str = "br div form img input li nav p script span table td tr ul";
const VOID: &str = "area base br col embed hr img input link meta source track wbr";
const TRANSPARENT: &str =
    "a b big code col colgroup em font hr i img link meta small strong tt u wbr";
/// The elements that end a paragraph.
const BLOCKS: &str = "address article aside blockquote details dialog div dl fieldset figure footer form \
    h1 h2 h3 h4 h5 h6 header hgroup main menu nav ol p pre search section table ul";

fn is_among(names: &str, name: &str) -> bool {
    names.split(' ').any(|one| one == name)
}

/// Whether an element shows undeclared markup to be HTML. `None` if it could be in either language.
pub fn is_shown_by(name: &str, is_root: bool) -> Option<bool> {
    let is_custom = name.contains('-');
    if is_custom || is_among(AMBIGUOUS, name) {
        return None;
    }
    Some(is_among(if is_root { ELEMENTS } else { TYPICAL }, name))
}

/// Whether the root of an XML document makes it a page.
pub fn is_xhtml(root: &Element) -> bool {
    root.name == "html" || root.attribute("xmlns") == Some("http://www.w3.org/1999/xhtml")
}

/// Whether an element has no end tag.
pub fn is_void(name: &str) -> bool {
    is_among(VOID, name)
}

/// Whether an element only styles its text, or holds none.
pub fn is_transparent(name: &str) -> bool {
    is_among(TRANSPARENT, name)
}

/// Whether the start of the `next` element ends an `open` one whose end tag is left out.
pub fn is_ended_by(open: &str, next: &str) -> bool {
    let ended = match next {
        "td" | "th" => "td th p",
        "tr" => "td th p tr caption",
        "thead" | "tbody" | "tfoot" => "td th p tr caption thead tbody tfoot",
        "li" | "option" | "dt" | "dd" => "p li option dt dd",
        _ => return open == "p" && is_among(BLOCKS, next),
    };
    is_among(ended, open)
}
