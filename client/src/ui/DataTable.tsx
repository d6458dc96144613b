import "./figures.css";

type DataTableProps = { corner: string; columns: string[]; rows: string[][] };

export function DataTable({ corner, columns, rows }: DataTableProps) {
  return (
    <table class="figures">
      <thead>
        <tr>
          {[corner, ...columns].map((column) => (
            <th key={column} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, ...cells]) => (
          <tr key={name}>
            <th scope="row">
              <bdi>{name}</bdi>
            </th>
            {columns.map((column, place) => (
              <td key={column} translate={false}>
                {cells[place]}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
