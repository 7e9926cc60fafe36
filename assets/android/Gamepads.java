// Tells the game of each player's gamepad. The other half is engine/host/android/gamepads.rs.
package arcade;

import android.view.InputDevice;
import android.view.InputEvent;
import android.view.KeyEvent;
import android.view.MotionEvent;
import java.util.Arrays;
import java.util.List;

final class Gamepads {
    // In the order of the web's standard gamepad.
    private static final List<Integer> BUTTONS = Arrays.asList(
        KeyEvent.KEYCODE_BUTTON_A, KeyEvent.KEYCODE_BUTTON_B, KeyEvent.KEYCODE_BUTTON_X, KeyEvent.KEYCODE_BUTTON_Y,
        KeyEvent.KEYCODE_BUTTON_L1, KeyEvent.KEYCODE_BUTTON_R1, KeyEvent.KEYCODE_BUTTON_L2, KeyEvent.KEYCODE_BUTTON_R2,
        KeyEvent.KEYCODE_BUTTON_SELECT, KeyEvent.KEYCODE_BUTTON_START,
        KeyEvent.KEYCODE_BUTTON_THUMBL, KeyEvent.KEYCODE_BUTTON_THUMBR,
        KeyEvent.KEYCODE_DPAD_UP, KeyEvent.KEYCODE_DPAD_DOWN, KeyEvent.KEYCODE_DPAD_LEFT, KeyEvent.KEYCODE_DPAD_RIGHT);
    private static final int UP = 12, DOWN = 13, LEFT = 14, RIGHT = 15;

    // For each player: a bit for each button that is down, and the stick.
    private final int[] down = new int[2];
    private final float[] x = new float[2], y = new float[2];

    private static native void padChanged(int player, int down, float x, float y);

    // Says whether the key was a gamepad's.
    boolean takeKey(KeyEvent event) {
        int button = BUTTONS.indexOf(event.getKeyCode());
        if (button < 0 || !event.isFromSource(InputDevice.SOURCE_GAMEPAD)) {
            return false;
        }
        int player = playerOf(event);
        set(player, button, event.getAction() == KeyEvent.ACTION_DOWN);
        padChanged(player, down[player], x[player], y[player]);
        return true;
    }

    // Says whether the motion was a gamepad's. Most direction pads come as a second stick, called the hat.
    boolean takeMotion(MotionEvent event) {
        if (!event.isFromSource(InputDevice.SOURCE_JOYSTICK)) {
            return false;
        }
        int player = playerOf(event);
        float hatX = event.getAxisValue(MotionEvent.AXIS_HAT_X), hatY = event.getAxisValue(MotionEvent.AXIS_HAT_Y);
        set(player, UP, hatY < -0.5f);
        set(player, DOWN, hatY > 0.5f);
        set(player, LEFT, hatX < -0.5f);
        set(player, RIGHT, hatX > 0.5f);
        x[player] = event.getAxisValue(MotionEvent.AXIS_X);
        y[player] = event.getAxisValue(MotionEvent.AXIS_Y);
        padChanged(player, down[player], x[player], y[player]);
        return true;
    }

    private void set(int player, int button, boolean isDown) {
        down[player] = isDown ? down[player] | (1 << button) : down[player] & ~(1 << button);
    }

    // Android numbers its gamepads from 1.
    private static int playerOf(InputEvent event) {
        InputDevice pad = event.getDevice();
        return pad == null ? 0 : Math.max(pad.getControllerNumber() - 1, 0) % 2;
    }
}
