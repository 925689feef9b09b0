# A global basket, debugging prints, a top-level call, a main block, and a board that it changes.
basket = []


def solution(board, moves):
    vanished = 0
    for move in moves:
        for row in board:
            doll, row[move - 1] = row[move - 1], 0
            if doll:
                print("lifted", doll, end=" ")
                if basket and basket[-1] == doll:
                    basket.pop()
                    vanished += 2
                else:
                    basket.append(doll)
                break
    return vanished


print(solution([[1], [1]], [1, 1]))
if __name__ == "__main__":
    print(solution(eval(input()), eval(input())))
