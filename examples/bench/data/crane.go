func solution(board [][]int, moves []int) int {
	basket, vanished := []int{0}, 0
	for _, move := range moves {
		for _, row := range board {
			doll := row[move-1]
			if doll == 0 {
				continue
			}
			row[move-1] = 0
			if top := len(basket) - 1; basket[top] == doll {
				basket = basket[:top]
				vanished += 2
			} else {
				basket = append(basket, doll)
			}
			break
		}
	}
	return vanished
}
