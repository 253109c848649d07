//! What each phase is called, and its rule.

lab_kit::phases! {
    ROTATE "rotate" "회전"
        titles: ["돌리", "돌린", "돌림", "돌려"]
        rule: "The board is cut into blocks of side 2^L, and each makes a quarter turn clockwise."
              "격자를 한 변이 2^L인 부분 격자로 나누고, 각각을 시계 방향으로 90도 회전시킵니다."
    MELT "melt" "녹이기"
        titles: ["녹", "감소", "줄이", "줄인", "줄어"]
        rule: "Every icy cell with fewer than three icy neighbours loses 1, all at the same moment."
              "얼음이 있는 인접한 칸이 3개 미만인 칸은 모두 동시에 얼음이 1 줄어듭니다."
    MEASURE "measure" "덩어리 세기"
        titles: ["덩어리", "결과", "최종"]
        rule: "The answer is the total ice, and the number of cells in the largest chunk of icy cells joined by their sides."
              "답은 남은 얼음의 합과, 변을 맞대고 이어진 가장 큰 얼음 덩어리의 칸 수입니다."
}
