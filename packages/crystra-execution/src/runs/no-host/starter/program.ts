/**
 * The starter's own program. It is in Perl because that is the one small program on nearly every Linux that can make a
 * pipe, start a process group, and tell a signal from an exit code.
 *
 * For each command it writes "ready IN OUT ERR" with the descriptors of three new pipes. It then reads a request: its
 * length on one line, then whether there is input, the folder, the script, and each variable's name and value, with NUL
 * bytes between them. It answers "refused" if bash could not be started. Otherwise it writes "started PID", and later
 * "ended STATUS". It ends with its input.
 */
export const STARTER_PROGRAM = String.raw`# Crystra's starter of commands
my $answer = '';
while (
  pipe(my $in_reader, my $in_writer)
  && pipe(my $out_reader, my $out_writer)
  && pipe(my $err_reader, my $err_writer)
  && pipe(my $refusal_reader, my $refusal_writer)
) {
  syswrite STDOUT, sprintf "%sready %d %d %d\n", $answer, fileno $in_writer, fileno $out_reader, fileno $err_reader;
  defined(my $length = <STDIN>) or exit;
  read(STDIN, my $request, $length) == $length or exit;
  my ($has_input, $folder, $script, %variables) = split /\0/, $request, -1;
  %ENV = %variables;

  my $pid = fork;
  if (defined $pid && $pid == 0) {
    setpgrp(0, 0)
      and ($has_input ? open STDIN, '<&', $in_reader : open STDIN, '<', '/dev/null')
      and open STDOUT, '>&', $out_writer
      and open STDERR, '>&', $err_writer
      and chdir $folder
      and exec { 'bash' } 'bash', '-c', $script;
    syswrite $refusal_writer, 'x';
    exit;
  }
  close $_ for $in_reader, $in_writer, $out_reader, $out_writer, $err_reader, $err_writer, $refusal_writer;

  # Starting bash closes this pipe with nothing in it.
  if (!defined $pid || sysread $refusal_reader, my $mark, 1) {
    wait;
    $answer = "refused\n";
  } else {
    syswrite STDOUT, "started $pid\n";
    waitpid $pid, 0;
    $answer = "ended $?\n";
  }
}
syswrite STDOUT, $answer;`
