//! What each phase is called, and its rule.

lab_kit::phases! {
    DRIFT "drift" "구름 이동"
        titles: ["이동", "움직"]
        rule: "Every cloud moves s cells in direction d, and one that leaves by an edge comes back by the opposite one."
              "모든 구름이 d 방향으로 s칸 이동하며, 경계를 넘은 구름은 반대쪽에서 들어옵니다."
    RAIN "rain" "비 내리기"
        titles: ["비 내", "비내", "비가", "비 후", "비 전", "비 온", "비온", "강수", "강우"]
        rule: "Each cloud adds 1 to the cell that it landed on, and vanishes."
              "구름마다 도착한 칸의 바구니에 물을 1 더하고 사라집니다."
    COPY "copy" "물복사"
        titles: ["복사", "버그", "대각"]
        rule: "Each cell that was rained on gains 1 for every diagonal neighbour on the board that has any water."
              "비가 내린 칸마다, 격자 안의 대각선 칸 중 물이 있는 바구니의 수만큼 물이 늘어납니다."
    EVAPORATE "evaporate" "구름 생성"
        titles: ["생성", "증발", "새 구름", "생긴", "만들", "만든"]
        rule: "Every cell that has 2 or more, and was not just rained on, loses 2 and gets a cloud."
              "방금 비가 내린 칸을 빼고, 물이 2 이상인 칸마다 물이 2 줄고 구름이 생깁니다."
}
