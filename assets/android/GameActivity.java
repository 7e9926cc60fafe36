// Gives the game a surface, and passes touches, keys and the app's comings and goings on to miniquad.
// The other half is engine/host/android. The Java package is not the app id, so a fork need not change it.
package arcade;

import android.app.Activity;
import android.content.Intent;
import android.media.AudioManager;
import android.os.Bundle;
import android.os.Process;
import android.system.ErrnoException;
import android.system.Os;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.SurfaceHolder;
import android.view.SurfaceView;
import android.view.View;
import android.widget.FrameLayout;
import android.widget.Toast;
import quad_native.QuadNative;

public final class GameActivity extends Activity implements SurfaceHolder.Callback, View.OnTouchListener {
    // miniquad's numbers for the phases of a touch.
    private static final int MOVED = 0, ENDED = 1, STARTED = 2, CANCELLED = 3;

    private final Gamepads gamepads = new Gamepads();
    private boolean resumed, hasSurface;

    // While its picture is still, the game sleeps and reads no events until this is called.
    private static native void wakeGame();

    @Override
    protected void onCreate(Bundle savedState) {
        super.onCreate(savedState);
        try {
            Os.setenv("GAME_FILES", getFilesDir().getPath(), true);
            Os.setenv("GAME_SHARED", ReplayProvider.folder(this).getPath(), true);
            Os.setenv("GAME_DENSITY", Float.toString(getResources().getDisplayMetrics().density), true);
        } catch (ErrnoException error) {
            throw new IllegalStateException(error);
        }
        System.loadLibrary("game");
        QuadNative.activityOnCreate(this);

        SurfaceView surface = new SurfaceView(this);
        surface.getHolder().addCallback(this);
        surface.setOnTouchListener(this);
        surface.setKeepScreenOn(true);
        // The frame's padding keeps the surface clear of notches and system bars, whichever way the phone is held.
        FrameLayout frame = new FrameLayout(this);
        frame.setFitsSystemWindows(true);
        frame.addView(surface);
        setContentView(frame);
        setVolumeControlStream(AudioManager.STREAM_MUSIC);
    }

    @Override
    protected void onResume() {
        super.onResume();
        resumed = true;
        tellWhetherInFront();
    }

    @Override
    protected void onPause() {
        super.onPause();
        resumed = false;
        tellWhetherInFront();
    }

    @Override
    public void onWindowFocusChanged(boolean hasFocus) {
        super.onWindowFocusChanged(hasFocus);
        tellWhetherInFront();
    }

    @Override
    protected void onDestroy() {
        super.onDestroy();
        endProcess();
    }

    @Override
    public void surfaceCreated(SurfaceHolder holder) {
        QuadNative.surfaceOnSurfaceCreated(holder.getSurface());
    }

    @Override
    public void surfaceChanged(SurfaceHolder holder, int format, int width, int height) {
        QuadNative.surfaceOnSurfaceChanged(holder.getSurface(), width, height);
        hasSurface = true;
        tellWhetherInFront();
    }

    // miniquad is not told of this. With no surface it would spin at full speed and never run the game, which could
    // then neither fall silent nor sleep. A frame drawn to a lost surface is only dropped, and the next surface
    // replaces the lost one.
    @Override
    public void surfaceDestroyed(SurfaceHolder holder) {
        hasSurface = false;
        tellWhetherInFront();
    }

    private void tellWhetherInFront() {
        if (resumed && hasSurface && hasWindowFocus()) {
            QuadNative.activityOnResume();
        } else {
            QuadNative.activityOnPause();
        }
        wakeGame();
    }

    @Override
    public boolean onTouch(View view, MotionEvent event) {
        for (int finger = 0; finger < event.getPointerCount(); finger++) {
            int phase = phase(event, finger);
            QuadNative.surfaceOnTouch(event.getPointerId(finger), phase, event.getX(finger), event.getY(finger));
        }
        wakeGame();
        return true;
    }

    // An event lists every finger that is down, but only one of them lands or lifts.
    private static int phase(MotionEvent event, int finger) {
        switch (event.getActionMasked()) {
            case MotionEvent.ACTION_DOWN:
            case MotionEvent.ACTION_POINTER_DOWN:
                return finger == event.getActionIndex() ? STARTED : MOVED;
            case MotionEvent.ACTION_UP:
            case MotionEvent.ACTION_POINTER_UP:
                return finger == event.getActionIndex() ? ENDED : MOVED;
            case MotionEvent.ACTION_CANCEL:
                return CANCELLED;
            default:
                return MOVED;
        }
    }

    @Override
    public boolean dispatchGenericMotionEvent(MotionEvent event) {
        boolean isTaken = gamepads.takeMotion(event);
        wakeGame();
        return isTaken || super.dispatchGenericMotionEvent(event);
    }

    @Override
    public boolean dispatchKeyEvent(KeyEvent event) {
        boolean isTaken = gamepads.takeKey(event);
        wakeGame();
        return isTaken || super.dispatchKeyEvent(event);
    }

    @Override
    public boolean onKeyDown(int code, KeyEvent event) {
        if (belongsToPhone(event)) {
            return super.onKeyDown(code, event);
        }
        QuadNative.surfaceOnKeyDown(code);
        if (event.getUnicodeChar() > 0) {
            QuadNative.surfaceOnCharacter(event.getUnicodeChar());
        }
        wakeGame();
        return true;
    }

    @Override
    public boolean onKeyUp(int code, KeyEvent event) {
        if (belongsToPhone(event)) {
            return super.onKeyUp(code, event);
        }
        QuadNative.surfaceOnKeyUp(code);
        wakeGame();
        return true;
    }

    // Such as the volume keys.
    private static boolean belongsToPhone(KeyEvent event) {
        return event.isSystem() && event.getKeyCode() != KeyEvent.KEYCODE_BACK;
    }

    // Neither miniquad nor quad-snd can start twice in one process, so the process ends with the activity.
    private static void endProcess() {
        Process.killProcess(Process.myPid());
    }

    // The game's thread calls the rest, by name.

    public void refuseOldGraphics() {
        runOnUiThread(new Runnable() {
            @Override
            public void run() {
                Toast.makeText(GameActivity.this, "The game needs OpenGL ES 3.0.", Toast.LENGTH_LONG).show();
                finish();
            }
        });
    }

    public void gameIsListening() {
        runOnUiThread(new Runnable() {
            @Override
            public void run() {
                tellWhetherInFront();
            }
        });
    }

    // The status bar is always hidden. This hides the navigation bar too, in the one way that every Android knows.
    @SuppressWarnings("deprecation")
    public void setFullScreen(final boolean on) {
        runOnUiThread(new Runnable() {
            @Override
            public void run() {
                int hidden = View.SYSTEM_UI_FLAG_HIDE_NAVIGATION | View.SYSTEM_UI_FLAG_IMMERSIVE_STICKY;
                getWindow().getDecorView().setSystemUiVisibility(on ? hidden : 0);
            }
        });
    }

    // Opens the phone's share sheet. The app that is chosen there may read this one file.
    public void share(final String name) {
        runOnUiThread(new Runnable() {
            @Override
            public void run() {
                Intent send = new Intent(Intent.ACTION_SEND);
                send.setType(ReplayProvider.TYPE);
                send.putExtra(Intent.EXTRA_STREAM, ReplayProvider.address(GameActivity.this, name));
                send.addFlags(Intent.FLAG_GRANT_READ_URI_PERMISSION);
                startActivity(Intent.createChooser(send, null));
            }
        });
    }

    public void quit() {
        finish();
        endProcess();
    }
}
