import 'core-js/es';
import 'core-js/stable/structured-clone';
