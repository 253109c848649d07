//! What each phase is called, and its rule.

lab_kit::phases! {
    SWIM "swim" "물고기 이동"
        titles: ["이동", "헤엄"]
        rule: "Each fish moves one cell, first turning 45° anticlockwise while the cell ahead is off the board, holds the shark or smells, and stays as it was if no way is open."
              "물고기는 앞 칸이 격자 밖이거나 상어나 냄새가 있으면 반시계 방향으로 45도씩 회전한 뒤 한 칸 이동하고, 갈 곳이 없으면 그대로 있습니다."
    HUNT "hunt" "상어 이동"
        titles: ["상어", "사냥", "먹", "잡"]
        rule: "The shark takes the three steps that remove most fish, the first such in the order up, left, down, right, and each cell that loses fish gets a smell."
              "상어는 물고기를 가장 많이 잡는 세 칸 경로 중 상, 좌, 하, 우의 사전 순으로 첫 경로를 따라가고, 물고기가 잡힌 칸에는 냄새가 남습니다."
    FADE "fade" "냄새 제거"
        titles: ["냄새"]
        rule: "The smells that were left two rounds ago vanish."
              "두 번 전의 연습에서 생긴 냄새가 사라집니다."
    COPY "copy" "복제"
        titles: ["복사"]
        rule: "Every fish that began the round gets a copy with the cell and the direction that it had then."
              "연습을 시작할 때 있던 물고기가 모두 그때의 칸과 방향 그대로 복제됩니다."
}
