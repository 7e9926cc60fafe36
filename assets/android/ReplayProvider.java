// Lets another app read a replay that the player shares. Android passes files between apps only through a provider.
package arcade;

import android.content.ContentProvider;
import android.content.ContentValues;
import android.content.Context;
import android.database.Cursor;
import android.database.MatrixCursor;
import android.net.Uri;
import android.os.ParcelFileDescriptor;
import android.provider.OpenableColumns;
import java.io.File;
import java.io.FileNotFoundException;

public final class ReplayProvider extends ContentProvider {
    // With a text type, some apps would look for a message and ignore the file, or add .txt to its name.
    static final String TYPE = "application/octet-stream";

    // These are only copies, so the phone may clear them when it needs the room.
    static File folder(Context context) {
        return new File(context.getCacheDir(), "shared");
    }

    static Uri address(Context context, String name) {
        return new Uri.Builder().scheme("content").authority(context.getPackageName() + ".replays").appendPath(name).build();
    }

    // Only the last part of the name counts, so that no address leads out of the folder.
    private File file(Uri address) {
        return new File(folder(getContext()), new File(address.getPath()).getName());
    }

    @Override
    public boolean onCreate() {
        return true;
    }

    @Override
    public String getType(Uri address) {
        return TYPE;
    }

    @Override
    public ParcelFileDescriptor openFile(Uri address, String mode) throws FileNotFoundException {
        return ParcelFileDescriptor.open(file(address), ParcelFileDescriptor.MODE_READ_ONLY);
    }

    // This is how the other app learns the file's name and size. A column that we do not know stays empty.
    @Override
    public Cursor query(Uri address, String[] columns, String selection, String[] arguments, String order) {
        String[] usual = {OpenableColumns.DISPLAY_NAME, OpenableColumns.SIZE};
        MatrixCursor table = new MatrixCursor(columns == null ? usual : columns);
        File file = file(address);
        table.newRow().add(OpenableColumns.DISPLAY_NAME, file.getName()).add(OpenableColumns.SIZE, file.length());
        return table;
    }

    @Override
    public Uri insert(Uri address, ContentValues values) {
        throw new UnsupportedOperationException("shared replays can only be read");
    }

    @Override
    public int update(Uri address, ContentValues values, String selection, String[] arguments) {
        throw new UnsupportedOperationException("shared replays can only be read");
    }

    @Override
    public int delete(Uri address, String selection, String[] arguments) {
        throw new UnsupportedOperationException("shared replays can only be read");
    }
}
