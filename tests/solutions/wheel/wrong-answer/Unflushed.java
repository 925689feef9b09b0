import java.io.*;

// Never flushes its writer, so a judge sees nothing.
public class Main {
    public static void main(String[] args) {
        new PrintWriter(System.out).println("!");
    }
}
