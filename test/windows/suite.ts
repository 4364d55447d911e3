import './files';
