import { ByteWriter, ParquetWriter, schemaFromColumnData, type ColumnSource } from "hyparquet-writer";
import type { Table } from "../../table.ts";

const CELLS_IN_A_GROUP = 1 << 20;

/** Pieces of a table as a Parquet file, a row group at a time. */
export async function* encodeParquet(pieces: AsyncIterable<Table>): AsyncGenerator<Uint8Array> {
  const bytes = new ByteWriter();
  let writer: ParquetWriter | undefined;
  let group: (ColumnSource & { data: (string | number | null)[] })[] = [];

  // The writer counts its place in the file apart from its place in the buffer, so the buffer can start again.
  function take(): Uint8Array {
    const taken = bytes.getBytes().slice();
    bytes.index = 0;
    return taken;
  }
  async function writeGroup(): Promise<ParquetWriter> {
    writer ??= new ParquetWriter({ writer: bytes, schema: schemaFromColumnData({ columnData: group }) });
    await writer.write({ columnData: group, rowGroupSize: CELLS_IN_A_GROUP });
    group = group.map((column) => ({ ...column, data: [] }));
    return writer;
  }

  for await (const piece of pieces) {
    if (group.length === 0)
      group = piece.map(({ name, values }) => ({ name, type: typeOf(values), nullable: true, data: [] }));
    const rows = piece[0]?.values.length ?? 0;
    for (let from = 0; from < rows;) {
      const to = Math.min(rows, from + Math.ceil(CELLS_IN_A_GROUP / piece.length) - group[0].data.length);
      piece.forEach(({ values }, column) => {
        const { data } = group[column];
        for (let row = from; row < to; row++) data.push(Number.isNaN(values[row]) ? null : values[row]);
      });
      from = to;
      if (group[0].data.length * piece.length < CELLS_IN_A_GROUP) continue;
      await writeGroup();
      yield take();
    }
  }
  await (await writeGroup()).finish();
  yield take();
}

function typeOf(values: Table[number]["values"]): ColumnSource["type"] {
  return values instanceof Float32Array ? "FLOAT" : values instanceof Float64Array ? "DOUBLE" : "STRING";
}
