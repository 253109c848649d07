//! What each phase is called, and its rule.

lab_kit::phases! {
    ROLL "roll" "굴리기"
        titles: ["굴리", "굴린", "굴림", "굴러", "이동"]
        rule: "The die tips onto the next cell along its heading, which is first reversed for good if there is no such cell."
              "주사위가 이동 방향으로 한 칸 굴러가며, 그쪽에 칸이 없으면 먼저 이동 방향을 반대로 바꿉니다."
    SCORE "score" "점수"
        titles: ["득점", "획득"]
        rule: "The move earns the cell's number times the size of the region of that number which the cell is in."
              "도착한 칸의 수에, 그 칸에서 같은 수로 이어진 칸의 개수를 곱한 만큼 점수를 얻습니다."
    TURN "turn" "방향 전환"
        titles: ["방향", "회전"]
        rule: "The heading turns a quarter clockwise if the bottom face is greater than the cell's number, anticlockwise if it is less, and not at all if they are equal."
              "아랫면이 칸의 수보다 크면 이동 방향이 시계 방향으로, 작으면 반시계 방향으로 90도 회전하고, 같으면 그대로입니다."
}
