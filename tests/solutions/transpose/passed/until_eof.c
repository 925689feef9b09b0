/* Reads to the end of the file, leaves a blank after each note, and needs the maths library. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(void) {
    static char notes[1 << 16], shift[64];
    const char *names[] = {"A", "A#", "B", "C", "C#", "D", "D#", "E", "F", "F#", "G", "G#"};
    const int pitches[] = {0, 2, 3, 5, 7, 8, 10};
    while (fgets(notes, sizeof notes, stdin) && fgets(shift, sizeof shift, stdin)) {
        for (char *note = strtok(notes, " \n"); note; note = strtok(NULL, " \n")) {
            int pitch = pitches[note[0] - 'A'] + (note[1] == '#') - (note[1] == 'b') + atoi(shift);
            printf("%s ", names[((int)fmod(pitch, 12) + 12) % 12]);
        }
        printf("\r\n");
    }
    return 0;
}
