import './files';
import './checker';
