print("!"
