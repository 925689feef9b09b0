// main returns, but a thread keeps the JVM alive.
public class Main {
    public static void main(String[] args) {
        new Thread(() -> new java.util.concurrent.Semaphore(0).acquireUninterruptibly()).start();
    }
}
