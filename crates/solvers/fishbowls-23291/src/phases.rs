//! What each phase is called, and its rule.

lab_kit::phases! {
    FEED "feed" "물고기 넣기"
        titles: ["넣", "추가", "최소"]
        rule: "Each of the emptiest bowls gains a fish."
              "물고기가 가장 적은 어항 모두에 한 마리씩 넣습니다."
    ROLL "roll" "쌓기"
        titles: ["쌓", "말기", "말아", "부양", "회전", "90도"]
        rule: "The first bowl goes on the second, and then the columns that are two or more high turn a quarter clockwise onto the bowls next to them, for as long as enough are left to carry them."
              "첫 어항을 둘째 어항 위에 올린 다음, 받칠 어항이 모자라지 않는 동안 2층 이상인 열들을 시계 방향으로 90도 회전시켜 옆의 어항 위에 올립니다."
    BALANCE "balance" "조절"
        titles: ["조정", "분배", "이동", "확산"]
        rule: "Between bowls that touch, a fifth of the difference, rounded down, goes from the fuller to the emptier, all at once."
              "인접한 두 어항마다 차이를 5로 나눈 몫만큼의 물고기가 많은 쪽에서 적은 쪽으로 동시에 옮겨 갑니다."
    FLATTEN "flatten" "펼치기"
        titles: ["펼", "펴", "일렬", "바닥", "나열"]
        rule: "The columns are laid out in a row from left to right, each from the floor up."
              "왼쪽 열부터, 각 열은 아래에서부터 어항을 바닥에 일렬로 놓습니다."
    FOLD "fold" "접기"
        titles: ["접은", "접고", "접어", "절반", "반으로", "180도", "부양"]
        rule: "The left half makes a half turn onto the right half, and then once more."
              "왼쪽 절반을 180도 회전시켜 오른쪽 절반 위에 올리는 일을 두 번 합니다."
    CHECK "check" "확인"
        titles: ["검사", "차이"]
        rule: "The rounds end once the fullest bowl has at most K more fish than the emptiest."
              "물고기가 가장 많은 어항과 가장 적은 어항의 차이가 K 이하이면 정리를 끝냅니다."
}
