//! What each phase is called, and its rule.

lab_kit::phases! {
    ROTATE "rotate" "회전"
        titles: ["돌리", "돌린", "돌림", "돌려"]
        rule: "Every disc whose number is a multiple of x turns k places, clockwise for d = 0 and anticlockwise for d = 1."
              "번호가 x의 배수인 원판이 모두 k칸 회전하며, d = 0이면 시계 방향이고 d = 1이면 반시계 방향입니다."
    ERASE "erase" "지우기"
        titles: ["지우", "지운", "지움", "삭제", "제거", "인접"]
        rule: "All numbers that equal a neighbour are erased at once, where place M of a disc touches place 1."
              "인접한 수와 같은 수를 한꺼번에 모두 지우며, 한 원판의 M번째 수와 1번째 수도 인접합니다."
    MEAN "mean" "평균"
        titles: ["조정", "보정"]
        rule: "If nothing was erased, numbers above the exact mean of those left drop by 1, and numbers below it gain 1."
              "지운 수가 없으면, 남은 수의 정확한 평균보다 큰 수는 1 줄고 작은 수는 1 늘어납니다."
}
