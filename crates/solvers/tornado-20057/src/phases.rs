//! What each phase is called, and its rule.

lab_kit::phases! {
    SCATTER "scatter" "흩날리기"
        titles: ["흩", "날리", "날린", "모래", "토네이도", "이동", "확산", "뿌리", "뿌린"]
        rule: "The heap on the cell entered is scattered in nine shares, each rounded down on its own, and the cell ahead gets what they leave."
              "토네이도가 들어간 칸의 모래는 아홉 칸에 비율대로 각각 내림해서 흩날리고, 남은 모래는 바로 앞의 α 칸으로 갑니다."
}
