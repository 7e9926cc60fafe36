<?xml version="1.0" encoding="utf-8"?>
<!-- build-android.sh fills in the app id, and adds the title, the version and the Android versions. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="@APP_ID@">
  <!-- OpenGL ES 3.0, to draw many copies of a model at once. -->
  <uses-feature android:glEsVersion="0x00030000" android:required="true" />

  <!-- Without enableOnBackInvokedCallback="false", Android 16 keeps Back to itself and closes the game in mid-flight. -->
  <application
      android:appCategory="game"
      android:enableOnBackInvokedCallback="false"
      android:extractNativeLibs="true"
      android:icon="@mipmap/icon"
      android:label="@string/title"
      android:theme="@android:style/Theme.Black.NoTitleBar.Fullscreen">

    <!-- The game lives once in a process: there is one activity, and no change to the phone may rebuild it. -->
    <activity
        android:name="arcade.GameActivity"
        android:configChanges="colorMode|density|fontScale|fontWeightAdjustment|keyboard|keyboardHidden|layoutDirection|locale|mcc|mnc|navigation|orientation|screenLayout|screenSize|smallestScreenSize|touchscreen|uiMode"
        android:exported="true"
        android:launchMode="singleTask">
      <intent-filter>
        <action android:name="android.intent.action.MAIN" />
        <category android:name="android.intent.category.LAUNCHER" />
      </intent-filter>
    </activity>

    <!-- Closed to other apps, except for the one replay that the player shares with one of them. -->
    <provider
        android:name="arcade.ReplayProvider"
        android:authorities="@APP_ID@.replays"
        android:exported="false"
        android:grantUriPermissions="true" />
  </application>
</manifest>
