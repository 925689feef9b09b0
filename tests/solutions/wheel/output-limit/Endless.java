public class Main {
    public static void main(String[] args) {
        String line = new String(new char[4000]);
        while (true) System.out.println(line);
    }
}
