//! What each phase is called, and its rule.

lab_kit::phases! {
    RESET "reset" "초기화"
        titles: ["테스트", "케이스"]
        rule: "Each test case starts from a solved cube."
              "테스트 케이스마다 다 맞춰진 큐브에서 시작합니다."
    TURN "turn" "회전"
        titles: ["돌리", "돌린", "돌림", "돌려"]
        rule: "A face and the twelve stickers round it turn a quarter, clockwise for + and anticlockwise for -, as seen with that face toward you."
              "한 면과 그 둘레의 12칸이 함께 90도 돌며, 그 면을 마주 보았을 때 +는 시계 방향이고 -는 반시계 방향입니다."
    PRINT "print" "출력"
        titles: ["윗면", "윗 면", "결과"]
        rule: "The top face is printed from the back row to the front row, each from left to right."
              "윗면을 뒷면에 닿은 줄부터 앞면에 닿은 줄까지, 줄마다 왼쪽에서 오른쪽으로 출력합니다."
}
