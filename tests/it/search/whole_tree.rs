//! The entire tree of a small search, and the example that is made for it.

use std::ops::ControlFlow;

use ninefold::search::{Algorithm, NoWholeTree, Orientation, Search, Step, WholeTree};
use ninefold::{Board, examples};

use super::variants::killer;
use crate::support::*;
use crate::why::{complete_algorithms, snapshots};

fn search(name: &str, clues: impl Into<Board>) -> Search {
    Search::oriented(name.parse().unwrap(), clues, Orientation::default())
}

fn tree(search: Search) -> Result<WholeTree, NoWholeTree> {
    WholeTree::of(search, &mut |_| ControlFlow::Continue(())).unwrap()
}

#[test]
fn at_every_step_the_nodes_in_hand_are_one_path_with_the_boards_digits() {
    for algorithm in complete_algorithms().chain(Algorithm::combinations()) {
        for clues in [examples::ONE_SLIDE.board(), killer()] {
            let search = Search::new(algorithm, &clues);
            let (tree, run) = (tree(search.clone()).unwrap(), snapshots(search, usize::MAX));
            assert_eq!(tree.steps as usize, run.len() - 1);
            for (step, snapshot) in (0..).zip(&run) {
                let (mut board, mut parent) = (clues.clone(), None);
                for (index, node) in tree.nodes.iter().enumerate() {
                    let in_hand = node.step..node.taken_back_at.unwrap_or(u64::MAX);
                    if let (Ok(placed), true) = (node.placement, in_hand.contains(&step)) {
                        assert_eq!(node.parent, parent.replace(index));
                        board.set(placed.cell, Some(placed.digit));
                    }
                }
                assert_eq!(board, snapshot.grid, "{algorithm:?}");
            }
            let is_placement = |step: &_| matches!(step, Some(Step::Placed(_)));
            let placed = tree.nodes.iter().filter(|node| node.placement.is_ok());
            let steps = run.iter().map(|snapshot| snapshot.step);
            assert_eq!(placed.count(), steps.filter(is_placement).count());
        }
    }
}

#[test]
fn on_the_example_each_switch_gives_another_tree() {
    let names = ["backtrack", "backjump", "forward", "lcv", "mrv", "ac3"];
    let trees = names.map(|name| tree(search(name, examples::ONE_SLIDE.board())).unwrap());
    let shapes = trees.each_ref().map(|tree| {
        let nodes = tree.nodes.iter();
        Vec::from_iter(nodes.map(|node| (node.parent, node.placement)))
    });
    for (index, shape) in shapes.iter().enumerate().skip(1) {
        assert_ne!(*shape, shapes[0], "{}", names[index]);
    }
    assert_ne!(shapes[2], shapes[5]);
    assert!((18..=26).contains(&trees[0].steps));
    assert!(trees[0].nodes.iter().any(|node| node.placement.is_err()));
    assert!(trees[0].jumps.is_empty() && !trees[1].jumps.is_empty());
}

#[test]
fn a_long_search_and_a_local_one_have_none() {
    assert_eq!(
        tree(search("backtrack", grid(INKALA))),
        Err(NoWholeTree::TooLarge)
    );
    assert_eq!(
        tree(search("min-conflicts", killer())),
        Err(NoWholeTree::Local)
    );
}

#[test]
#[cfg(feature = "export")]
fn it_is_exported_on_one_slide_or_refused() {
    let folder = quick_folder();
    let path = folder.path().join("tree.svg");
    let export = |clues: &str| {
        let options = ["--algorithm", "backtrack", "--whole-tree", "-o"];
        let arguments = [&["export", clues], &options[..], &[path.to_str().unwrap()]];
        ninefold(&arguments.concat(), "").err
    };
    assert!(export(INKALA).contains("at most 500 placements"));
    assert!(export(&examples::FIRST.board().to_string()).contains("too large to be read"));
    assert!(!path.exists());

    let clues = examples::ONE_SLIDE.board();
    assert_eq!(export(&clues.to_string()), "");
    let svg = std::fs::read_to_string(&path).unwrap();
    for node in tree(search("backtrack", clues)).unwrap().nodes {
        let Ok(placed) = node.placement else { continue };
        let (row, column) = (placed.cell.row() + 1, placed.cell.column() + 1);
        assert!(svg.contains(&format!(">r{row}c{column}={}<", placed.digit)));
    }
}
