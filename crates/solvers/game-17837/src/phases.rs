//! What each phase is called, and its rule.

lab_kit::phases! {
    MOVE "move" "이동"
        titles: ["움직", "옮기", "옮긴"]
        rule: "A piece turns round if the cell ahead is blue or off the board, and then, unless it is blocked again, takes those above it onto the cell ahead, in reverse order if that is red."
              "말은 앞 칸이 파란색이거나 체스판 밖이면 방향을 반대로 바꾸고, 그쪽도 막혀 있지 않으면 위에 있는 말과 함께 앞 칸으로 이동하며, 그 칸이 빨간색이면 이동한 말의 순서가 뒤집힙니다."
}
