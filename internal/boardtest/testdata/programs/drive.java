package edu.course;
class Helper {}
public class Drive {
    static class Inner {}
    public static void main(String[] args) {
        var in = new java.util.Scanner(System.in);
        in.next();
        in.next();
        int n = 5 - in.next().lastIndexOf('x');
        System.out.print(n + "\n" + "x r\n".repeat(n));
    }
}
