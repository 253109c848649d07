//! What each phase is called, and its rule.

lab_kit::phases! {
    STRIKE "strike" "파괴"
        titles: ["블리자드", "얼음", "파편"]
        rule: "The marbles on the s cells in a straight line from the shark, in direction d, are destroyed for no score."
              "상어에서 d 방향으로 s칸 안에 있는 구슬이 파괴되고, 점수는 얻지 않습니다."
    PACK "pack" "이동"
        titles: ["당기", "당긴", "당김", "채우", "채운", "빈칸", "빈 칸", "압축"]
        rule: "The marbles slide along the spiral toward cell 1 until no gap is left."
              "빈 칸이 없어질 때까지 구슬이 나선을 따라 1번 칸 쪽으로 이동합니다."
    EXPLODE "explode" "폭발"
        titles: ["터뜨", "터트", "터진", "터짐", "연쇄"]
        rule: "All runs of four or more equal marbles vanish together, and each of their marbles scores its value."
              "4개 이상 연속한 같은 구슬이 모두 동시에 폭발하고, 구슬마다 그 번호만큼 점수를 얻습니다."
    REWRITE "rewrite" "변화"
        titles: ["변환", "그룹", "재배치", "바꾸", "바꾼"]
        rule: "Every run becomes two marbles, its length and then its value, and marbles that do not fit on the board are lost."
              "그룹마다 개수와 번호를 차례로 적은 구슬 두 개로 바뀌고, 격자에 들어가지 못한 구슬은 사라집니다."
}
