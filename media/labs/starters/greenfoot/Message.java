import greenfoot.*;

/** A line of text on the board. */
public class Message extends Actor {
    public Message(String text) {
        GreenfootImage sign = new GreenfootImage(230, 44);
        sign.setColor(new Color(74, 44, 18));
        sign.fill();
        sign.setColor(Color.WHITE);
        sign.setFont(new Font(16));
        sign.drawString(text, 10, 28);
        setImage(sign);
    }
}
