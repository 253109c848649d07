//! What each phase is called, and its rule.

lab_kit::phases! {
    SPREAD "spread" "확산"
        titles: ["퍼뜨", "퍼트", "퍼진", "퍼짐", "퍼지"]
        rule: "All at once, every cell gives a fifth of its dust, rounded down, to each cell beside it except the purifier's."
              "모든 칸이 동시에, 공기청정기가 아닌 인접한 칸마다 자기 미세먼지를 5로 나눈 몫만큼 줍니다."
    BLOW "blow" "순환"
        titles: ["청정", "정화", "바람", "작동", "가동", "이동", "회전"]
        rule: "Dust on the two loops moves one cell, what enters the purifier is destroyed, and the air that leaves it is clean."
              "두 순환 경로의 미세먼지가 한 칸씩 이동하며, 공기청정기로 들어간 것은 없어지고 나오는 바람은 깨끗합니다."
}
