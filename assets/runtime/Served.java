package gears_check;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.nio.file.Paths;

/** Serves the files that a checked program opens. See src/check/program/files.rs. Java 8 must compile it. */
public final class Served {
    private static final String INPUT = "../stdin";

    public static String read(int line, String name) { return serve(line, name, 'r'); }
    public static File read(int line, File file) { return new File(read(line, file.getPath())); }
    public static Path read(int line, Path path) { return Paths.get(read(line, path.toString())); }
    public static <T> T read(int line, T other) { return other; }

    /** To a Scanner, a string is the text itself. */
    public static File scan(int line, File file) { return read(line, file); }
    public static Path scan(int line, Path path) { return read(line, path); }
    public static <T> T scan(int line, T other) { return other; }

    public static String write(int line, String name) { return serve(line, name, 'w'); }
    public static File write(int line, File file) { return new File(write(line, file.getPath())); }
    public static Path write(int line, Path path) { return Paths.get(write(line, path.toString())); }
    public static <T> T write(int line, T other) { return other; }

    public static String append(int line, String name) { return serve(line, name, 'a'); }
    public static File append(int line, File file) { return new File(append(line, file.getPath())); }
    public static Path append(int line, Path path) { return Paths.get(append(line, path.toString())); }
    public static <T> T append(int line, T other) { return other; }

    /** What is created in place of a file, since opening that file makes its own stand-in. */
    public static File spare(File file) { return new File("../spare"); }

    /** The working folder is on the class path. */
    public static String loaderResource(int line, String name) {
        read(line, name);
        return "input.txt";
    }

    public static String resource(int line, String name) { return "/" + loaderResource(line, name); }

    private static String serve(int line, String name, char mode) {
        if (name.replace('\\', '/').endsWith("dev/stdin")) return INPUT;
        File file = new File(name);
        boolean isDevice = File.separatorChar == '/' && name.matches("/(dev|proc|sys)/.*");
        boolean isKeptLog = mode == 'a' && file.isAbsolute() && new File(String.valueOf(file.getParent())).isDirectory();
        if (isDevice || isKeptLog || (mode == 'r' && new File("../../reads-are-real").exists())) return name;

        String standIn = name.startsWith("./") ? name.substring(2) : name;
        if (!standIn.matches("[\\w.-]*\\w[\\w.-]*")) standIn = "file-".concat(Integer.toHexString(standIn.hashCode()));
        String shown = name.replace("\n", "\\n").replace("\r", "\\r").replace("\t", "\\t");
        // `+` would cost every run the start of the machinery behind it.
        String entry = String.join("\t", mode == 'r' ? "read" : "write", String.valueOf(line), standIn, shown);
        try (OutputStream journal = new FileOutputStream("../opened", true)) {
            journal.write(entry.concat("\n").getBytes("UTF-8"));
            if (mode == 'a') new File(standIn).createNewFile();
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        return mode != 'r' || new File(standIn).exists() ? standIn : INPUT;
    }
}
