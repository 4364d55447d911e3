package greenfoot;

/** A silent stand-in. */
public class GreenfootSound {

    private int volume = 100;

    public GreenfootSound(String file) {}

    public void play() {}

    public void playLoop() {}

    public void pause() {}

    public void stop() {}

    public boolean isPlaying() {
        return false;
    }

    public int getVolume() {
        return volume;
    }

    public void setVolume(int volume) {
        this.volume = volume;
    }
}
