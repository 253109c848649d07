//! What each phase is called, and its rule.

lab_kit::phases! {
    HUNT "hunt" "탐색"
        titles: ["찾", "목표", "거리"]
        rule: "The shark picks the smaller fish that is the fewest steps away round larger ones, the topmost among those, and then the leftmost."
              "아기 상어는 더 큰 물고기를 피해 가장 가까이 갈 수 있는 더 작은 물고기를 고르며, 여럿이면 가장 위, 그다음 가장 왼쪽의 것을 고릅니다."
    EAT "eat" "먹기"
        titles: ["먹은", "먹고", "먹음", "먹었", "이동", "식사"]
        rule: "The shark swims to its prey at a second a step, and eats it in no extra time."
              "아기 상어는 한 칸에 1초씩 걸려 이동하고, 먹는 데에는 시간이 들지 않습니다."
    GROW "grow" "성장"
        titles: ["커진", "커짐", "크기 증가"]
        rule: "Once the shark has eaten as many fish as its size, it grows by 1 and counts from 0 again."
              "자기 크기와 같은 수의 물고기를 먹으면 크기가 1 커지고, 먹은 수는 0부터 다시 셉니다."
    STOP "stop" "종료"
        titles: ["끝", "엄마", "최종", "결과"]
        rule: "When no smaller fish can be reached, the answer is the seconds that have passed."
              "갈 수 있는 곳에 더 작은 물고기가 없으면, 그때까지 걸린 시간이 답입니다."
}
