import { connectionChanged, type ConnectionState } from '@shared/api/rpc/app-calls';
import { host } from '../../workspace/host/host';

/** The state of the connection to the services, and of the local backup of unsaved work while disconnected. */
export const connection = $state({
  state: 'connected' as ConnectionState,
  work: 'held' as 'held' | 'too-large' | 'taken-over',
});

host.on(connectionChanged, (state) => (connection.state = state));
