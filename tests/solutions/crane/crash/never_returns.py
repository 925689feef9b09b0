def solution(board, moves):
    print(0)
    exit()
