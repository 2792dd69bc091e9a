import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * A Battleship bot to start from: it fires at random, and then around its hits.
 *
 * <p>battleship simulate --rules classic --program 'mine=java Starter.java'
 */
public final class Starter {
  private final int[] lengths;
  private final List<List<Integer>> unfired = new ArrayList<>();
  private final List<List<Integer>> targets = new ArrayList<>();
  private List<Integer> last;

  /** Starts one game. A cell is a list of its row and its column. */
  Starter(int width, int height, int seed, int[] lengths) {
    this.lengths = lengths;
    for (int index = 0; index < width * height; index++) {
      unfired.add(List.of(index / width, index % width));
    }
    // Take all luck from the seed, so that a game can be played again.
    Collections.shuffle(unfired, new Random(seed));
  }

  /** Chooses a cell that has not been fired at. */
  List<Integer> shoot() {
    last = targets.isEmpty() ? unfired.get(0) : targets.remove(targets.size() - 1);
    unfired.remove(last);
    return last;
  }

  /** Hears whether the last shot was a miss, a hit, or sunk a ship. */
  void learn(String result) {
    if (result.equals("hit")) {
      for (int[] step : new int[][] {{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) {
        List<Integer> cell = List.of(last.get(0) + step[0], last.get(1) + step[1]);
        if (unfired.contains(cell) && !targets.contains(cell)) {
          targets.add(cell);
        }
      }
    }
  }

  /** Follows the referee's lines until they end. Print your own notes to System.err. */
  public static void main(String[] args) throws IOException {
    var input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    Starter bot = null;
    for (String line = input.readLine(); line != null; line = input.readLine()) {
      String[] words = line.split(" ");
      if (words[0].equals("game")) {
        int width = Integer.parseInt(words[1]);
        int height = Integer.parseInt(words[2]);
        int[] lengths = Arrays.stream(words).skip(5).mapToInt(Integer::parseInt).toArray();
        bot = new Starter(width, height, Integer.parseInt(words[4]), lengths);
      } else if (words[0].equals("turn")) {
        List<Integer> cell = bot.shoot();
        // To show a heatmap, first print "heat" and a number for each cell, row by row.
        System.out.println(cell.get(0) + " " + cell.get(1));
        System.out.flush();
      } else if (List.of("miss", "hit", "sunk").contains(words[0])) {
        bot.learn(words[0]);
      }
    }
  }
}
