//! Why a chain holds, link by link. These reasons have no final stop.

use super::beside::one_to_spare;
use super::phrases::{node_is_false, node_is_true, one_of};
use super::variants::{by_clash, each_case};
use crate::board::Candidate;
use crate::logic::argument::Clash;
use crate::logic::deduction::{Node, Subset};
use crate::variant::Variant;

/// "If the first is false, then the second is true", and so on to the last. A weak link may have an aside.
fn links(nodes: &[Node], asides: &[String]) -> String {
    let mut steps = Vec::new();
    let (strong_links, _) = nodes.as_chunks();
    for (index, &[off, on]) in strong_links.iter().enumerate() {
        let aside = index
            .checked_sub(1)
            .and_then(|weak| asides.get(weak))
            .map_or("", String::as_str);
        // The first false node opens the sentence, and one in the true node's cell needs no saying.
        if steps.is_empty() || off.cells == on.cells && aside.is_empty() {
            steps.push(node_is_true(on));
        } else {
            steps.push(format!(
                "{}{aside}, so {}",
                node_is_false(off),
                node_is_true(on)
            ));
        }
    }
    format!(
        "If {}, then {}",
        node_is_false(nodes[0]),
        steps.join("; then ")
    )
}

pub fn chain(nodes: &[Node], asides: &[String]) -> String {
    let first = nodes[0];
    let last = nodes[nodes.len() - 1];
    let ends = if first.digit == last.digit {
        format!("{} is {}", one_of(first.cells | last.cells), first.digit)
    } else {
        format!("{} or {}", node_is_true(first), node_is_true(last))
    };
    format!("{}. Either way, {ends}", links(nodes, asides))
}

pub fn ruled_chain(
    variant: &Variant,
    nodes: &[Node],
    links: &[Clash],
    ends: &[(Candidate, Clash)],
    targets: &[Candidate],
) -> String {
    let aside = |(link, &clash)| by_clash(variant, link, clash);
    let chain = chain(
        nodes,
        &Vec::from_iter(Node::weak_links(nodes).zip(links).map(aside)),
    );
    match ends.iter().any(|(_, clash)| clash.rule().is_some()) {
        true => format!("{chain}. With {}", each_case(variant, ends, targets)),
        false => chain,
    }
}

pub fn grouped_chain(nodes: &[Node], sets: &[Option<Subset>], is_loop: bool) -> String {
    let mut text = String::new();
    for set in sets.iter().flatten() {
        text += &format!("Note that {}. ", one_to_spare(set.cells, set.digits));
    }
    if !is_loop {
        return text + &chain(nodes, &[]);
    }
    format!(
        "{text}{}, which leads back to the start. Going round the other way works too, so wherever one claim of this loop rules out the next, one of the two is true",
        links(nodes, &[])
    )
}
