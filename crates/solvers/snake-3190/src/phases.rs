//! What each phase is called, and its rule.

lab_kit::phases! {
    MOVE "move" "이동"
        titles: ["움직", "전진", "사과", "꼬리"]
        rule: "The head goes one cell forward and eats any apple there, and the tail moves up only if there was none."
              "머리가 한 칸 나아가 그 칸에 사과가 있으면 먹고, 사과가 없을 때만 꼬리가 한 칸 따라옵니다."
    TURN "turn" "방향 전환"
        titles: ["방향", "회전", "변환"]
        rule: "After the move of second X, the snake turns a quarter to its own left for L, or to its own right for D."
              "X초의 이동이 끝난 뒤, 뱀이 보는 방향을 기준으로 L이면 왼쪽으로, D이면 오른쪽으로 90도 돕니다."
    CRASH "crash" "충돌"
        titles: ["부딪", "종료", "끝"]
        rule: "The game ends in the second in which the head meets the wall or the snake, whose tail has not moved yet."
              "머리가 벽이나 몸에 부딪히는 그 초에 게임이 끝나며, 이때 꼬리는 아직 움직이지 않은 상태입니다."
}
