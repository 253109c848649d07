package gridlab;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** What the rewritten program calls. A hook that has nothing to give back gives 0, to fit {@code then}. */
public final class GridlabHooks {
    private static final GridlabRecorder RECORDER = new GridlabRecorder();
    /** What each view or iterator belongs to. */
    private static final Map<Object, Object> OWNERS = new IdentityHashMap<>();
    private static final int MOST_VIEWS = 1 << 20;
    /** Stands above an object that the end of the call around it releases too. */
    private static final Object LATER = new Object();
    /** The objects that expressions in progress are about to change. */
    private static final ThreadLocal<List<Object>> HELD = new ThreadLocal<List<Object>>() {
        @Override
        protected List<Object> initialValue() {
            return new ArrayList<>();
        }
    };

    private GridlabHooks() { }

    /** A call begins. Gives the mark that {@link #leave} needs. */
    public static int enter(String function) {
        RECORDER.note("enter", function);
        return HELD.get().size();
    }

    /** A call ends, with whatever an exception or a lambda left held. */
    public static void leave(String function, int mark) {
        List<Object> held = HELD.get();
        if (held.size() > mark) {
            look(RECORDER.lastLine(), held.subList(mark, held.size()));
        }
        RECORDER.note("leave", function);
    }

    /** A variable has a new value. */
    public static int set(int line, int variable, Object value) {
        RECORDER.set(line, variable, value);
        return 0;
    }

    /** An object has changed. */
    public static int changed(int line, Object object) {
        hold(object);
        return release(line);
    }

    /** Any object may have changed. */
    public static int sweep(int line) {
        RECORDER.sweep(line);
        return 0;
    }

    /** An object is about to change, and {@link #release} will follow. */
    public static <T> T hold(T object) {
        HELD.get().add(object);
        return object;
    }

    /** An object is about to change in a lambda, where nothing can follow. */
    public static <T> T later(T object) {
        if (RECORDER.isRecording()) {
            hold(object);
            hold(LATER);
        }
        return object;
    }

    /** The object that was last held has changed. */
    public static int release(int line) {
        List<Object> held = HELD.get();
        int start = held.size() - 1;
        while (start > 1 && held.get(start) == LATER) {
            start -= 2;
        }
        look(line, held.subList(Math.max(start, 0), held.size()));
        return 0;
    }

    /** The object that was last held has changed, and so may any other. */
    public static int releaseAll(int line) {
        return sweep(line) + release(line);
    }

    /** The object that was last held can be changed through this view. */
    public static synchronized <T> T view(T view) {
        List<Object> held = HELD.get();
        if (held.get(held.size() - 1) != LATER) {
            Object owner = held.remove(held.size() - 1);
            if (OWNERS.size() == MOST_VIEWS) {
                RECORDER.stop();
            } else if (view != owner) {
                OWNERS.put(view, OWNERS.getOrDefault(owner, owner));
            }
        }
        return view;
    }

    private static synchronized void look(int line, List<Object> objects) {
        for (int at = objects.size() - 1; at >= 0 && !OWNERS.isEmpty(); at--) {
            objects.add(OWNERS.get(objects.get(at)));
        }
        RECORDER.changed(line, objects);
        objects.clear();
    }

    /** Gives the value of an expression, with its type, once the hook beside it has been called. */
    public static <T> T then(T value, int hook) {
        return value;
    }

    public static boolean then(boolean value, int hook) {
        return value;
    }

    public static byte then(byte value, int hook) {
        return value;
    }

    public static char then(char value, int hook) {
        return value;
    }

    public static short then(short value, int hook) {
        return value;
    }

    public static int then(int value, int hook) {
        return value;
    }

    public static long then(long value, int hook) {
        return value;
    }

    public static float then(float value, int hook) {
        return value;
    }

    public static double then(double value, int hook) {
        return value;
    }
}
