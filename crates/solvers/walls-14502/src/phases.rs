//! What each phase is called, and its rule.

lab_kit::phases! {
    BUILD "build" "벽 세우기"
        titles: ["벽", "세우", "세운"]
        rule: "Exactly three empty cells become walls, and the choice that leaves the most safe cells counts."
              "빈 칸 가운데 정확히 세 곳에 벽을 세우며, 안전 영역이 가장 커지는 선택이 답이 됩니다."
    SPREAD "spread" "확산"
        titles: ["바이러스", "퍼지", "퍼진", "퍼뜨", "감염"]
        rule: "Every empty cell that shares a side with a virus is infected, until there is no such cell."
              "바이러스와 상하좌우로 인접한 빈 칸이 감염되며, 그런 칸이 없을 때까지 계속됩니다."
    COUNT "count" "안전 영역"
        titles: ["안전", "결과"]
        rule: "Every cell that is still empty is safe, wherever it lies."
              "끝까지 빈 칸으로 남은 곳은 서로 떨어져 있어도 모두 안전 영역입니다."
}
