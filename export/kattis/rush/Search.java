import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Scanner;
import java.util.Set;

/** Breadth-first search over grids, each kept as one string with a wall around it. */
public class Search {
    static final boolean SLIDES = {{.Slides}};

    static final class Node {
        final String grid;
        final Node parent;
        final char vehicle, way;
        final int distance;

        Node(String grid, Node parent, char vehicle, char way, int distance) {
            this.grid = grid;
            this.parent = parent;
            this.vehicle = vehicle;
            this.way = way;
            this.distance = distance;
        }
    }

    static void print(Node last) {
        Deque<String> moves = new ArrayDeque<>();
        for (Node at = last; at.parent != null; at = at.parent) {
            moves.push(at.vehicle + " " + at.way + (SLIDES ? " " + at.distance : ""));
        }
        System.out.println(moves.size());
        moves.forEach(System.out::println);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
{{- if .HasHeader}}
        int rows = in.nextInt(), width = in.nextInt() + 1;
        int side = "lrud".indexOf(in.next().charAt(0)), lane = in.nextInt();
{{- else}}
        int rows = 6, width = 7, side = 1, lane = 3;
{{- end}}
        String wall = new String(new char[width]).replace('\0', '#');
        StringBuilder start = new StringBuilder(wall);
        while (in.hasNext()) start.append(in.next()).append('#');
        int[] strides = {-1, 1, -width, width};
        int[] gates = {lane * width, lane * width + width - 2, width + lane - 1, rows * width + lane - 1};

        Deque<Node> queue = new ArrayDeque<>();
        Set<String> seen = new HashSet<>();
        queue.add(new Node(start.append(wall).toString(), null, ' ', ' ', 0));
        seen.add(queue.peek().grid);
        while (!queue.isEmpty()) {
            Node node = queue.remove();
            String grid = node.grid;
            if (grid.charAt(gates[side]) == 'x' && grid.charAt(gates[side] - strides[side]) == 'x') {
                print(node);
                return;
            }
            for (int front = width; front < grid.length() - width; front++) {
                char vehicle = grid.charAt(front);
                for (int way = 0; way < 4 && Character.isLetter(vehicle); way++) {
                    int stride = strides[way], back = front;
                    while (grid.charAt(back - stride) == vehicle) back -= stride;
                    if (back == front || grid.charAt(front + stride) != '.') continue;
                    char[] after = grid.toCharArray();
                    for (int n = 1; (n == 1 || SLIDES) && after[front + n * stride] == '.'; n++) {
                        after[front + n * stride] = vehicle;
                        after[back + (n - 1) * stride] = '.';
                        String next = new String(after);
                        if (seen.add(next)) queue.add(new Node(next, node, vehicle, "lrud".charAt(way), n));
                    }
                }
            }
        }
        System.out.println(-1);
    }
}
