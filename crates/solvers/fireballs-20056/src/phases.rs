//! What each phase is called, and its rule.

lab_kit::phases! {
    FLY "fly" "이동"
        titles: ["움직", "날아"]
        rule: "Every fireball moves as many cells as its speed, on a board whose opposite edges are joined."
              "모든 파이어볼이 자기 방향으로 속력만큼 이동하며, 격자의 마주 보는 가장자리는 이어져 있습니다."
    SPLIT "split" "분할"
        titles: ["나누", "나눈", "나눔", "나뉜", "분열", "분리", "합치", "합친", "합체", "병합", "충돌"]
        rule: "Two or more fireballs in a cell become four, each with a fifth of their mass and their mean speed, rounded down, and with even directions if theirs were all even or all odd and odd ones otherwise."
              "한 칸에 모인 2개 이상의 파이어볼은 4개로 나누어지며, 질량은 합을 5로 나눈 몫, 속력은 합을 개수로 나눈 몫이고, 방향은 모두 짝수였거나 모두 홀수였으면 0, 2, 4, 6, 아니면 1, 3, 5, 7입니다."
}
