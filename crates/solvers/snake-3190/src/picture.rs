//! What a replay shows: the scene, and each phase's marks and caption.

use lab_kit::{phrase, text, Cell, Heading, Look, Piece, Scene, Sketch, Text};

use crate::state::Game;

static HEAD: Piece = Piece::named(phrase!("head", "머리"), 'H', Look::Token);
static APPLE: Piece = Piece::named(phrase!("apple", "사과"), '@', Look::Token)
    .with_icon("M12 8C7 4 2 8 3 14s5 9 9 7c4 2 8-1 9-7s-4-10-9-6zM12 6c0-3 2-5 5-5 0 3-2 5-5 5z");
static HIT: Piece = Piece::named(phrase!("crash", "부딪힌 곳"), '!', Look::Outline);

pub(crate) fn scene(side: i64) -> Scene {
    let quantity = phrase!("place in the snake, from the tail", "꼬리부터 센 몸의 순서");
    let mut scene = Scene::named(side, side, quantity);
    scene.set_rounds(phrase!("second", "초"), |n| text!("second {n}", "{n}초"));
    // Each program has codes of its own for an apple and for the snake.
    scene.views.clear();
    scene
}

pub(crate) fn start(frame: &mut Sketch, game: &Game) -> Text {
    draw(frame, game);
    text!(game.apples.len() =>
        "the snake lies on (1, 1), heading right, and there is {count} apple",
        "the snake lies on (1, 1), heading right, and there are {count} apples",
        "뱀이 (1, 1) 칸에서 오른쪽을 보고 있고, 사과는 {count}개입니다",
        count = game.apples.len()
    )
}

/// `left` is the cell that the tail left, unless the snake ate.
pub(crate) fn advance(frame: &mut Sketch, game: &Game, left: Option<Cell>) -> Text {
    draw(frame, game);
    let (head, way, length) = (game.head(), game.heading.phrase(), game.snake.len());
    let Some(left) = left else {
        return text!(
            "the head goes {way} to {head} and eats an apple, so the snake is {length} long",
            "머리가 {way} 방향으로 가 {head} 칸의 사과를 먹어, 길이가 {length}칸이 됩니다"
        );
    };
    if left != head {
        frame.set(left, None);
    }
    text!(
        "the head goes {way} to {head} and finds no apple, so the tail leaves {left}",
        "머리가 {way} 방향으로 간 {head} 칸에 사과가 없어, 꼬리가 {left} 칸을 비웁니다"
    )
}

pub(crate) fn turn(frame: &mut Sketch, game: &Game, letter: char, before: Heading) -> Text {
    mark(frame, game);
    let (before, after) = (before.phrase(), game.heading.phrase());
    text!(
        "{letter} turns the heading from {before} to {after}",
        "{letter} 명령으로 {before} 방향에서 {after} 방향으로 돕니다"
    )
}

pub(crate) fn crash(frame: &mut Sketch, game: &Game, target: Cell) -> Text {
    mark(frame, game);
    let (head, way, second) = (game.head(), game.heading.phrase(), game.second);
    if game.is_wall(target) {
        frame.mark(HIT.at(head));
        return text!(
            "going {way} from {head}, the head hits the wall in second {second}",
            "{second}초에 머리가 {head} 칸에서 {way} 방향으로 가다 벽에 부딪힙니다"
        );
    }
    frame.mark(HIT.at(target));
    if target == game.tail() {
        return text!(
            "in second {second} the head hits the tail, which is still on {target}",
            "{second}초에 머리가 아직 {target} 칸에 있는 꼬리에 부딪힙니다"
        );
    }
    text!(
        "in second {second} the head hits the body on {target}",
        "{second}초에 머리가 {target} 칸의 몸에 부딪힙니다"
    )
}

fn draw(frame: &mut Sketch, game: &Game) {
    (1..).zip(&game.snake).for_each(|(place, &part)| frame.set(part, place));
    mark(frame, game);
}

fn mark(frame: &mut Sketch, game: &Game) {
    frame.mark(HEAD.at(game.head()).toward(game.heading));
    game.apples.iter().for_each(|&apple| frame.mark(APPLE.at(apple)));
    frame.total_named(phrase!("length", "길이"), game.snake.len() as i64);
    frame.total_named(phrase!("apples left", "남은 사과"), game.apples.len() as i64);
}
