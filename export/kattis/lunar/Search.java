import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;
import java.util.Scanner;

/** Breadth-first search over grids that tries the moves in alphabetical order. */
public class Search {
    static final int[] DOWN = {1, 0, 0, -1}, ACROSS = {0, -1, 1, 0};

    static boolean inside(int row, int column) {
        return row >= 0 && row < 5 && column >= 0 && column < 5;
    }

    public static void main(String[] args) {
        StringBuilder start = new StringBuilder();
        for (Scanner in = new Scanner(System.in); in.hasNext();) start.append(in.next());

        Map<String, String> moves = new HashMap<>();
        Queue<String> queue = new ArrayDeque<>();
        moves.put(start.toString(), "");
        for (queue.add(start.toString()); queue.peek().charAt(12) != 'X'; queue.remove()) {
            String grid = queue.peek();
            for (char piece : "ABCDEX".toCharArray()) {
                int from = grid.indexOf(piece);
                for (int way = 0; way < 4 && from >= 0; way++) {
                    int row = from / 5 + DOWN[way], column = from % 5 + ACROSS[way];
                    while (inside(row, column) && grid.charAt(5 * row + column) == '.') {
                        row += DOWN[way];
                        column += ACROSS[way];
                    }
                    if (!inside(row, column)) continue;
                    char[] after = grid.toCharArray();
                    after[from] = '.';
                    after[5 * (row - DOWN[way]) + column - ACROSS[way]] = piece;
                    String next = new String(after);
                    if (moves.putIfAbsent(next, moves.get(grid) + " " + piece + "DLRU".charAt(way)) == null) queue.add(next);
                }
            }
        }
        System.out.println(moves.get(queue.peek()).trim() + "\n");
        for (int row = 0; row < 5; row++) System.out.println(queue.peek().substring(5 * row, 5 * row + 5));
    }
}
