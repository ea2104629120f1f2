//! Well-formed XML and valid HTML, each by its own rules.

use ninefold::format::ErrorKind;

use super::refusals::assert_refused;
use super::*;

const DECLARATION: &str = "<?xml version=\"1.0\"?>";

/// It leaves out the end tags that HTML lets it.
fn table() -> String {
    let rows = drawn(CLASSIC, blank(""), |_, cells| {
        format!("<tr><td>{}", cells.join("<td>"))
    });
    format!("<table><caption>Today{}</table>", rows.replace('\n', ""))
}

#[track_caller]
fn assert_classic(text: &str) {
    assert_eq!(read(text.as_bytes()), [CLASSIC], "{text}");
}

#[test]
fn no_xml_element_holds_raw_text() {
    for start in ["", DECLARATION] {
        for name in [
            "title",
            "style",
            "script",
            "textarea",
            "plaintext",
            "iframe",
            "xmp",
            "noscript",
        ] {
            assert_classic(&format!(
                "{start}<sudoku><{name}/><puzzle>{CLASSIC}</puzzle></sudoku>"
            ));
            assert_classic(&format!(
                "{start}<sudoku><{name}><puzzle>{CLASSIC}</puzzle></{name}></sudoku>"
            ));
        }
    }
}

#[test]
fn xhtml_may_close_any_element_in_its_start_tag() {
    let rows = drawn(CLASSIC, blank("&nbsp;"), |_, cells| {
        format!("<tr><td>{}</td></tr>", cells.join("</td><td>"))
    });
    for start in ["", DECLARATION] {
        assert_classic(&format!(
            "{start}<html><head><title/><script src=\"a.js\"/></head><body><table>{rows}</table></body></html>"
        ));
        assert_classic(&format!(
            "{start}<html><script><![CDATA[ if (a<b) start = {}; ]]></script></html>",
            nested(CLASSIC, "0")
        ));
    }
}

#[test]
fn cdata_is_text() {
    let text = format!(
        "<all><game><title/><puzzle>{INKALA}</puzzle></game>\
         <game><title><![CDATA[Q&amp;A: 2 > 1]]> &amp; more</title><puzzle>{CLASSIC}</puzzle></game></all>"
    );
    let titles: Vec<_> = format::parse(text)
        .unwrap()
        .into_iter()
        .map(|puzzle| puzzle.title)
        .collect();
    assert_eq!(titles, ["".into(), "Q&amp;A: 2 > 1 & more".into()]);
    for content in [format!("<p>{CLASSIC}</p>"), table()] {
        assert_classic(&format!(
            "<rss><item><link>a</link><description><![CDATA[{content}]]></description></item></rss>"
        ));
    }
}

#[test]
fn xml_may_have_html_s_names_and_a_prolog() {
    let rows = drawn(CLASSIC, blank(""), |_, cells| {
        format!("<row><col>{}</col></row>", cells.join("</col><col>"))
    });
    assert_classic(&format!("{DECLARATION}<table>{rows}</table>"));
    assert_classic(&format!("<data>{rows}</data>"));
    assert_classic(&format!(
        "{DECLARATION}\n<?style a > b?>\n<!DOCTYPE grid [\n<!ELEMENT grid ANY>\n<!ELEMENT row ANY>\n]>\n<grid>{rows}</grid>"
    ));
    assert_refused(
        format!("<puzzle-list><grid>{rows}").as_bytes(),
        ErrorKind::Damaged,
        "cut short",
    );
}

#[test]
fn a_piece_of_html_may_start_with_anything() {
    for start in [
        "<nav><p>Home</nav><p>",
        "<header><img src=a.png></header><p>",
        "<article><p>",
        "<figure><figcaption>One</figcaption>",
        "<h4>Today</h4>",
        "<my-page><p>",
        "<template><div>",
        "<svg><path d='M0 0'/></svg>",
        "<!-- today -->",
        "<!--a--><!--b--> ",
        "<!-- two\nlines -->",
        "<div\tid=a>",
    ] {
        assert_classic(&format!("{start}{}", table()));
    }
    assert_classic(&format!("<!-- two\nlines -->\n{}", rows(CLASSIC, ".", " ")));
}

#[test]
fn a_deep_branch_does_not_refuse_the_page() {
    for depth in [61, 62, 63, 64, 100, 2000] {
        let deep = format!(
            "{}<p>An <img>advert{}",
            "<div>".repeat(depth),
            "</div>".repeat(depth)
        );
        assert_classic(&format!(
            "<html><body>{deep}{}{deep}</body></html>",
            table()
        ));
    }
    let buried = format!("{}{}", "<div>".repeat(2000), table());
    assert_refused(buried.as_bytes(), ErrorKind::Limit, "nested deeper");
}
