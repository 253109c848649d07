//! What each phase is called, and its rule.

lab_kit::phases! {
    BLOW "blow" "바람"
        titles: ["온풍기", "가열", "난방", "상승"]
        rule: "Each heater warms the cell it faces by 5, and the wind goes on one weaker, straight ahead and by a move sideways and then forward, never across a wall and never to a cell twice."
              "온풍기는 바로 앞 칸을 5만큼 데우고, 바람은 1씩 약해지며 앞 칸과 옆을 거친 대각선 칸으로 퍼지되, 벽을 넘지 못하고 한 칸을 한 번만 데웁니다."
    EXCHANGE "exchange" "온도 조절"
        titles: ["조절", "조정", "확산", "교환"]
        rule: "Between neighbours with no wall, a quarter of the difference, rounded down, goes from the warmer to the cooler, all at once."
              "벽 없이 인접한 두 칸마다 온도 차이를 4로 나눈 몫만큼이 높은 칸에서 낮은 칸으로 동시에 옮겨 갑니다."
    COOL "cool" "바깥쪽 감소"
        titles: ["감소", "바깥", "가장자리", "테두리", "외곽", "냉각"]
        rule: "Each cell on the rim that is above 0 loses 1."
              "가장 바깥쪽 칸 중 온도가 1 이상인 칸은 1씩 내려갑니다."
    CHECK "check" "검사"
        titles: ["조사", "확인", "초콜릿"]
        rule: "The rounds end once every probe is at K or above, or else after round 100."
              "조사하는 모든 칸의 온도가 K 이상이거나 100번째 라운드를 마치면 끝납니다."
}
