//! Reads the pictures back, and checks what a reader would see.

use hanoi::StateGraph;
use hanoi::search::Algorithm;
use hanoi::search::Fate;
use hanoi::search::Search;
use hanoi::{Limits, Move, Peg, Position, Puzzle, PuzzleSpec};
use hanoi_draw::picture::{self, GraphLayout, Options, PictureError, Point};
use roxmltree::{Document, Node};

const HOSTILE: &str = "R&D,<b,\"x\\";

fn puzzle(discs: u32, pegs: &str, rule: &str) -> Puzzle {
    PuzzleSpec::new().discs(discs).pegs(pegs).rule(rule).build().unwrap()
}

fn graph(puzzle: &Puzzle) -> StateGraph {
    puzzle.state_graph(&Limits::new()).unwrap()
}

fn traced(puzzle: &Puzzle, algorithm: Algorithm) -> Search {
    puzzle.trace_search(algorithm, &Limits::new()).unwrap()
}

fn animation(puzzle: &Puzzle) -> String {
    picture::animation_svg(puzzle, puzzle.start(), puzzle.solve().unwrap()).unwrap()
}

/// The pictures in which nothing moves.
fn stills(puzzle: &Puzzle) -> Vec<String> {
    let trees = Algorithm::ALL.iter().map(|&how| picture::tree_svg(&traced(puzzle, how)));
    let others = [picture::board_svg(puzzle, puzzle.goal()), picture::graph_svg(&graph(puzzle))];
    let of_plan = puzzle.solve().into_iter().flat_map(|plan| {
        [Options::steps_svg, Options::calls_svg]
            .map(|draw| draw(Options::new(), puzzle, &plan, 0, 100))
    });
    let of_plan = of_plan.filter(|it| *it != Err(PictureError::NoRecursion));
    trees.chain(others).chain(of_plan).map(Result::unwrap).collect()
}

fn elements<'a>(picture: &'a Document, name: &'a str) -> impl Iterator<Item = Node<'a, 'a>> {
    picture.descendants().filter(move |node| node.has_tag_name(name))
}

fn texts(svg: &str) -> Vec<String> {
    let picture = Document::parse(svg).unwrap();
    elements(&picture, "text").map(|text| text.text().unwrap_or("").to_owned()).collect()
}

fn numbers(text: &str) -> Vec<f64> {
    text.split([' ', ';', '(', ')']).filter_map(|word| word.parse().ok()).collect()
}

fn number(node: Node, attribute: &str) -> f64 {
    node.attribute(attribute).unwrap().parse().unwrap()
}

/// The left, top, right and bottom of a line of text on the page.
fn bounds(text: Node) -> [f64; 4] {
    let (x, y, size) = (number(text, "x"), number(text, "y"), number(text, "font-size"));
    let width =
        unicode_width::UnicodeWidthStr::width(text.text().unwrap_or("")) as f64 * size * 0.6;
    let anchor = text.ancestors().find_map(|node| node.attribute("text-anchor"));
    let left = if anchor == Some("start") { x } else { x - width / 2.0 };
    let transforms = text.ancestors().filter_map(|node| node.attribute("transform")).map(numbers);
    transforms.fold([left, y - 0.8 * size, left + width, y + 0.2 * size], |sides, by| {
        std::array::from_fn(|side| sides[side] * by.get(2).unwrap_or(&1.0) + by[side % 2])
    })
}

fn distance(one: Point, other: Point) -> f64 {
    (one.x - other.x).hypot(one.y - other.y)
}

#[test]
fn no_text_is_clipped_or_lies_on_other_text() {
    let long = format!("{},塔の柱,c", "W".repeat(40));
    let costly = PuzzleSpec::new().discs(3).cost("A>C=4000000000,B>A=7").build().unwrap();
    let puzzles = [
        puzzle(0, "3", "classic"),
        puzzle(4, "3", "classic"),
        puzzle(3, "3", "cyclic"),
        puzzle(2, "3", "A>C"),
        puzzle(3, "4", "classic"),
        puzzle(2, "5", "star"),
        puzzle(1, "26", "classic"),
        puzzle(2, "left,middle,right", "linear"),
        puzzle(3, &long, "classic"),
        costly,
    ];
    let fractals = [puzzle(8, "3", "classic"), puzzle(5, "4", "cyclic"), puzzle(2, "20", "linear")];
    let fractals = fractals.map(|puzzle| picture::graph_svg(&graph(&puzzle)).unwrap());
    for svg in puzzles.iter().flat_map(stills).chain(fractals) {
        let picture = Document::parse(&svg).unwrap();
        let [width, height] = ["width", "height"].map(|side| number(picture.root_element(), side));
        let boxes: Vec<[f64; 4]> = elements(&picture, "text").map(bounds).collect();
        for (index, &[left, top, right, bottom]) in boxes.iter().enumerate() {
            assert!(left >= 0.0 && top >= 0.0 && right <= width && bottom <= height, "{svg}");
            let overlaps =
                |b: &[f64; 4]| b[0] < right && left < b[2] && b[1] < bottom && top < b[3];
            assert!(!boxes[..index].iter().any(overlaps), "text {index} of {svg}");
        }
    }
}

#[test]
fn peg_names_stay_text_and_pictures_share_nothing_with_their_page() {
    let puzzle = puzzle(2, HOSTILE, "classic");
    for svg in stills(&puzzle).into_iter().chain([animation(&puzzle)]) {
        let text = texts(&svg).join("\n").to_lowercase();
        assert!(text.contains("r&d") && text.contains("\"x\\"), "{svg}");
        for node in Document::parse(&svg).unwrap().descendants() {
            assert!(!["b", "script", "style"].contains(&node.tag_name().name()));
            assert!(!node.has_attribute("id") && !node.has_attribute("class"));
        }
    }
}

#[test]
fn peg_names_stay_text_in_dot() {
    let hostile = puzzle(1, "&lt;,\\N,\"];x", "classic");
    let tree = picture::tree_dot(&traced(&hostile, Algorithm::UniformCost)).unwrap();
    for dot in [picture::graph_dot(&graph(&hostile)), tree] {
        assert!([r"&amp;lt;", r"\\n", r#"\"];x"#].iter().all(|name| dot.contains(name)), "{dot}");
    }
}

#[test]
fn labels_give_way_as_discs_grow() {
    let labels = |discs: u32| {
        let svg = picture::graph_svg(&graph(&Puzzle::classic(discs).unwrap())).unwrap();
        let is_word = |text: &&String| text.chars().all(|letter| "abc".contains(letter));
        texts(&svg).iter().filter(is_word).count()
    };
    assert_eq!([3, 4, 5, 8].map(labels), [27, 81, 3, 3]);
}

#[test]
fn each_one_way_edge_has_an_arrowhead() {
    for (discs, pegs, rule) in [(3, "3", "cyclic"), (6, "3", "A>B,B>A,B>C,C>A"), (3, "4", "cyclic")]
    {
        let graph = graph(&puzzle(discs, pegs, rule));
        let svg = picture::graph_svg(&graph).unwrap();
        let picture = Document::parse(&svg).unwrap();
        let outlines = elements(&picture, "path").filter_map(|path| path.attribute("d"));
        let arrowheads: usize = outlines.map(|outline| outline.matches('z').count()).sum();
        let one_way = graph.edges().iter().filter(|edge| edge.back_cost.is_none()).count();
        assert_eq!(arrowheads, one_way + 1, "one more is in the key");
        assert_eq!(picture::graph_dot(&graph).matches("dir=forward").count(), one_way);
    }
}

#[test]
fn layouts_are_symmetric_and_keep_nodes_apart() {
    for (discs, pegs) in [(5, 3), (3, 4), (4, 4), (3, 5), (2, 6), (2, 9)] {
        let graph = graph(&puzzle(discs, &pegs.to_string(), "classic"));
        let points = GraphLayout::new(&graph).points;
        let turned = |position: &Position| {
            let next = |peg: &Peg| Peg::new(((peg.index() + 1) % pegs) as u8);
            points[graph.index_of(&position.pegs().iter().map(next).collect()).unwrap()]
        };
        let turned: Vec<Point> = graph.nodes().iter().map(turned).collect();
        for (one, other) in
            (0..points.len()).flat_map(|one| (0..one).map(move |other| (one, other)))
        {
            let apart = distance(points[one], points[other]);
            assert!(apart > 0.999 && (apart - distance(turned[one], turned[other])).abs() < 1e-9);
        }
    }
}

#[test]
fn edges_of_small_graphs_keep_clear_of_other_nodes() {
    for (discs, pegs) in [(2, "4"), (3, "4"), (2, "5")] {
        let graph = graph(&puzzle(discs, pegs, "classic"));
        let GraphLayout { points, bends, .. } = GraphLayout::new(&graph);
        for (edge, bend) in graph.edges().iter().zip(bends) {
            let (from, to) = (points[edge.from], points[edge.to]);
            let bend = bend.unwrap_or((from + to) * 0.5);
            for t in (0..200).map(|step| f64::from(step) / 200.0) {
                let at = from * (1.0 - t).powi(2) + bend * (2.0 * t * (1.0 - t)) + to * (t * t);
                let mut others = points.iter().filter(|&&point| point != from && point != to);
                assert!(others.all(|&point| distance(point, at) > 0.27), "{pegs} pegs: {edge:?}");
            }
        }
    }
}

#[test]
fn every_form_of_the_tree_shows_every_node() {
    let puzzle = PuzzleSpec::new().discs(3).cost("A>B=5").build().unwrap();
    for &algorithm in Algorithm::ALL {
        let search = traced(&puzzle, algorithm);
        let nodes = search.trace.as_ref().unwrap().nodes();
        let waiting = nodes.iter().filter(|node| node.fate == Fate::Frontier).count();
        let svg = texts(&picture::tree_svg(&search).unwrap());
        assert_eq!(svg.iter().filter(|text| text.starts_with("g=")).count(), nodes.len());
        for text in [picture::tree_text(&search, false), picture::tree_dot(&search)] {
            let text = text.unwrap();
            assert_eq!(text.matches("g=").count() - text.matches("ordering=").count(), nodes.len());
            assert_eq!(text.matches("frontier").count(), waiting);
        }
        let actions = svg.iter().filter(|text| text.contains('→') && text.len() == "1: A→B".len());
        assert_eq!(actions.count(), nodes.iter().filter(|node| node.action.is_some()).count());
        let claims = svg.iter().any(|text| text.contains("optimal"));
        assert_eq!(claims, matches!(algorithm, Algorithm::UniformCost | Algorithm::AStar));
    }
}

#[test]
fn animated_discs_run_from_the_start_to_the_goal() {
    let puzzle = PuzzleSpec::new().from("cabba").to("colors").build().unwrap();
    let svg = animation(&puzzle);
    let picture = Document::parse(&svg).unwrap();
    let mut ends = Vec::new();
    for motion in elements(&picture, "animateTransform") {
        let [times, places] =
            ["keyTimes", "values"].map(|list| numbers(motion.attribute(list).unwrap()));
        assert!(times.is_sorted() && times[0] == 0.0 && times.last() == Some(&1.0));
        assert_eq!(places.len(), 2 * times.len());
        assert_eq!(places[..2], numbers(motion.parent().unwrap().attribute("transform").unwrap()));
        // A disc moves only straight up, across or down, and never jumps between its moves.
        let places: Vec<&[f64]> = places.chunks(2).collect();
        assert!(places.windows(2).all(|leg| leg[0][0] == leg[1][0] || leg[0][1] == leg[1][1]));
        assert!(places.windows(2).step_by(4).all(|rest| rest[0] == rest[1]));
        ends.push(places[places.len() - 1].to_vec());
    }
    let finished = picture::animation_svg(&puzzle, puzzle.goal(), []).unwrap();
    let finished = Document::parse(&finished).unwrap();
    let is_disc_number = |text: &Node| text.text().unwrap().parse::<u32>().is_ok();
    let discs = elements(&finished, "text").filter(is_disc_number).filter_map(|text| text.parent());
    let places: Vec<Vec<f64>> =
        discs.map(|disc| numbers(disc.attribute("transform").unwrap())).collect();
    assert_eq!(ends, places[..ends.len()]);
    assert!(ends.len() >= 4);
}

#[test]
fn the_three_kinds_of_disc_differ_in_more_than_hue() {
    let puzzle = PuzzleSpec::new().discs(3).to("colors").build().unwrap();
    let svg = picture::board_svg(&puzzle, puzzle.start()).unwrap();
    let picture = Document::parse(&svg).unwrap();
    let is_striped = |disc: Node| disc.children().any(|part| part.has_tag_name("path"));
    assert_eq!(elements(&picture, "g").map(is_striped).collect::<Vec<_>>(), [true, false, false]);
    let discs = elements(&picture, "g").filter_map(|disc| disc.first_element_child());
    let fills: Vec<_> = discs.filter_map(|shape| shape.attribute("fill")).collect();
    assert_eq!(fills[1..], ["#ffffff", "#82868c"]);
}

#[test]
fn what_cannot_be_drawn_is_refused() {
    let (small, tall) = (Puzzle::classic(2).unwrap(), Puzzle::classic(201).unwrap());
    let step = Move { disc: 1, from: Peg::new(0), to: Peg::new(1) };
    let endless = [step, step.reversed()].into_iter().cycle();
    let untraced = small.search(Algorithm::UniformCost, &Limits::new()).unwrap();
    let (plan, foreign) = (small.solve().unwrap(), tall.solve().unwrap());
    let refusals: [(Result<String, PictureError>, &str); 8] = [
        (Options::new().steps_svg(&small, &foreign, 0, 3), "does not fit"),
        (Options::new().calls_svg(&puzzle(2, "3", "cyclic"), &plan, 0, 3), "move 2 is illegal"),
        (picture::animation_svg(&small, small.start(), endless), "the limit is 2,048"),
        (picture::animation_svg(&small, small.start(), [step, step]), "move 2 is illegal"),
        (picture::animation_svg(&small, tall.start(), []), "does not fit"),
        (picture::board_svg(&small, &Position::tower(2, Peg::new(3))), "does not fit"),
        (picture::board_svg(&tall, tall.start()), "the limit is 200"),
        (picture::tree_svg(&untraced), "only a traced search"),
    ];
    for (refusal, cause) in refusals {
        assert!(refusal.unwrap_err().to_string().contains(cause), "{cause}");
    }
}
